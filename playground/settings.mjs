// What the menus offer, and the options of compile() that each choice stands for.

/** @import {CompileOptions, Emit} from "../js/shale.d.ts" */

/** @typedef {{language: string, stage: string, target: string, optimization: string, entryPoint: string}} Settings */
/** @typedef {{label: string, options: CompileOptions}} Choice */
/** @typedef {"glsl" | "hlsl" | "wat" | "assembly"} Syntax */

/** @type {Map<string, Choice>} */
const LANGUAGES = new Map([
  ["glsl", { label: "GLSL by #version", options: { language: "glsl" } }],
  ["vulkan", { label: "GLSL for Vulkan", options: { language: "glsl", dialect: "vulkan" } }],
  ["gl", { label: "GLSL for OpenGL", options: { language: "glsl", dialect: "gl" } }],
  ["webgl1", { label: "GLSL for WebGL 1", options: { language: "glsl", dialect: "webgl1" } }],
  ["webgl2", { label: "GLSL for WebGL 2", options: { language: "glsl", dialect: "webgl2" } }],
  // The compiler knows a module by its text. Its stages are its own, so this only turns that menu off.
  ["module", { label: "GLSL module", options: { language: "glsl" } }],
  ["hlsl", { label: "HLSL", options: { language: "hlsl" } }],
  ["wat", { label: "WebAssembly text", options: { language: "wat" } }],
]);

/** @type {Map<string, Choice>} */
const STAGES = new Map(
  /** @type {const} */ ([
    ["vert", "Vertex"],
    ["tesc", "Tess. control"],
    ["tese", "Tess. evaluation"],
    ["geom", "Geometry"],
    ["frag", "Fragment"],
    ["comp", "Compute"],
    ["task", "Task"],
    ["mesh", "Mesh"],
    ["rgen", "Ray generation"],
    ["rint", "Intersection"],
    ["rahit", "Any hit"],
    ["rchit", "Closest hit"],
    ["rmiss", "Miss"],
    ["rcall", "Callable"],
  ]).map(([stage, label]) => [stage, { label, options: { stage } }]),
);

/**
 * @param {string} glslVersion
 * @param {string} label
 * @returns {[string, Choice]}
 */
const glsl = (glslVersion, label) => [glslVersion, { label, options: { emit: "glsl", glslVersion } }];

/** @type {Map<string, Choice>} */
const TARGETS = new Map([
  ["spirv", { label: "SPIR-V", options: { emit: "spirv" } }],
  ["vulkan1.3", { label: "SPIR-V, Vulkan 1.3", options: { emit: "spirv", targetEnv: "vulkan1.3" } }],
  ["opengl", { label: "SPIR-V, OpenGL", options: { emit: "spirv", targetEnv: "opengl4.5" } }],
  glsl("100", "GLSL ES 1.00"),
  glsl("300es", "GLSL ES 3.00"),
  glsl("320es", "GLSL ES 3.20"),
  glsl("120", "GLSL 1.20"),
  glsl("330", "GLSL 3.30"),
  glsl("460", "GLSL 4.60"),
  ["wasm", { label: "WebAssembly", options: { emit: "wasm" } }],
  ["ir", { label: "shale's IR", options: { emit: "ir" } }],
  ["preprocessed", { label: "Preprocessed", options: { emit: "preprocessed" } }],
  ["nothing", { label: "Only check", options: { emit: "nothing" } }],
]);

/** @type {Map<string, Choice>} */
const OPTIMIZATIONS = new Map([
  ["none", { label: "None", options: { optimization: "none" } }],
  ["speed", { label: "Speed", options: { optimization: "speed" } }],
  ["size", { label: "Size", options: { optimization: "size" } }],
]);

export const MENUS = { language: LANGUAGES, stage: STAGES, target: TARGETS, optimization: OPTIMIZATIONS };

/** @type {Partial<Record<Emit, {extension: string, syntax: Syntax, asText?: Emit}>>} */
export const OUTPUTS = {
  spirv: { extension: "spv", syntax: "assembly", asText: "spirv-assembly" },
  wasm: { extension: "wasm", syntax: "wat", asText: "wat" },
  glsl: { extension: "glsl", syntax: "glsl" },
  ir: { extension: "ir", syntax: "assembly" },
  preprocessed: { extension: "i", syntax: "glsl" },
};

/**
 * @param {Settings} settings
 * @param {string} key
 */
export function applies({ language }, key) {
  if (key === "entryPoint") return language === "hlsl";
  return key === "language" || (language !== "wat" && (language !== "module" || key !== "stage"));
}

/**
 * @param {Settings} settings
 * @returns {CompileOptions & {emit: Emit}}
 */
export function optionsOf(settings) {
  const chosen = Object.entries(MENUS)
    .filter(([key]) => applies(settings, key))
    .map(([key, choices]) => choices.get(settings[/** @type {keyof Settings} */ (key)])?.options);
  const entryPoint = (applies(settings, "entryPoint") && settings.entryPoint.trim()) || undefined;
  return Object.assign({ emit: "wasm", entryPoint }, ...chosen);
}
