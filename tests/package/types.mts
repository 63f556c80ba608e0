// tsc checks this against the installed package.
import { compile, link, loadCompiler } from "shale-shaders";
import { includeFiles } from "shale-shaders/includes";

const spirv: Uint8Array = (await compile("", { stage: "frag", include: includeFiles() })).code;
const plain: Uint8Array = (await compile("")).code;
const glsl: string = (await link([{ source: "" }], { glslVersion: "300es" })).outputs[0].code;
const wat: string = (await loadCompiler()).compile("", {
  emit: "wat",
  include: (file) => file.requested,
}).code;
console.log(spirv, plain, glsl, wat);

// @ts-expect-error There is no such option.
await compile("", { stage: "frag", optimisation: "speed" });
// @ts-expect-error There is no such stage.
await compile("", { stage: "pixel" });
