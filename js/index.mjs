// The package's entry, for Node and browsers. shale.d.ts declares it.

export { ShaderError } from "./lib/error.mjs";
export { FORMAT_VERSION } from "./lib/format.mjs";
export { loadShader } from "./lib/shader.mjs";
export * from "./compile.mjs";
