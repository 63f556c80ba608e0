// Bundles the page into build-playground/ and serves it, bundling again when a source changes.
// tools/playground describes the flags.

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

import { context } from "esbuild";

const pathOf = (/** @type {string} */ name) => fileURLToPath(new URL(name, import.meta.url));
const folder = pathOf("../build-playground");
const entries = ["index.html", "style.css", "icon.svg", "main.mjs", "compiling.mjs", "drawing.mjs"];

const bundler = await context({
  entryPoints: [...entries, "../js/shale.wasm"].map(pathOf),
  entryNames: "[name]",
  outdir: folder,
  bundle: true,
  minify: true,
  target: "es2022",
  // Only the default place of shale.wasm needs it.
  define: { "import.meta.url": "location.href" },
  logLevel: "warning",
  loader: Object.fromEntries([
    ...[".html", ".svg", ".wasm"].map((extension) => [extension, "copy"]),
    ...[".glsl", ".frag", ".comp", ".hlsl", ".wat"].map((extension) => [extension, "text"]),
  ]),
});

try {
  const { values } = parseArgs({ options: { port: { type: "string" }, "no-serve": { type: "boolean" } } });
  await bundler.rebuild();
  if (values["no-serve"]) {
    await bundler.dispose();
  } else {
    const wanted = values.port === undefined ? {} : { port: Number(values.port) };
    const { port } = await bundler.serve({ host: "127.0.0.1", servedir: folder, ...wanted });
    console.log(`The playground is at http://127.0.0.1:${port}/ (Ctrl+C stops it).`);
  }
} catch (error) {
  console.error(`playground: ${/** @type {Error} */ (error).message}`);
  process.exit(1);
}
