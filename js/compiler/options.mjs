// Checks options and writes them as the shale_options of include/shale.h.

import { isRecord } from "../lib/checks.mjs";

/** @import {Heap} from "./heap.mjs" */

/**
 * A C type, and how a value becomes one. `name` is for messages.
 * @typedef {{size: number, write(heap: Heap, address: number, value: any, name: string): void}} Type
 */

/**
 * @param {unknown} holds
 * @param {string} name
 * @param {string} expected
 */
function expect(holds, name, expected) {
  if (!holds) throw new TypeError(`'${name}' must be ${expected}`);
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function expectObject(value, name) {
  expect(isRecord(value), name, "an object");
}

/**
 * @param {number} count
 * @param {(value: any, name: string, heap: Heap) => number[]} encode
 * @returns {Type}
 */
function words(count, encode) {
  return {
    size: 4 * count,
    write(heap, address, value, name) {
      const encoded = encode(value, name, heap); // First: it may make the memory grow.
      heap.words(address, count).set(encoded);
    },
  };
}

/** @type {Type} */
const flag = {
  size: 1,
  write(heap, address, value, name) {
    expect(typeof value === "boolean", name, "true or false");
    heap.bytes(address)[0] = Number(value);
  },
};

const number = words(1, (value, name) => {
  expect(typeof value === "number" && value >>> 0 === value, name, "a whole number below 2 ** 32");
  return [value];
});

const string = words(1, (value, name, heap) => {
  expect(typeof value === "string" && !value.includes("\0"), name, "a string without NUL characters");
  return heap.copy(value).slice(0, 1);
});

const bytes = words(2, (value, name, heap) => {
  expect(typeof value === "string" || value instanceof Uint8Array, name, "a string or a Uint8Array");
  return heap.copy(value);
});

/**
 * @param {readonly unknown[]} choices
 * @param {(index: number, value: any) => number} code
 */
function choice(choices, code = (index) => index) {
  return words(1, (value, name) => {
    expect(choices.includes(value), name, `one of ${choices.map((c) => JSON.stringify(c)).join(", ")}`);
    return [code(choices.indexOf(value), value)];
  });
}

/**
 * An enum whose zero means the default.
 * @param {readonly string[]} choices
 */
const choiceOrDefault = (choices) => choice(choices, (index) => index + 1);

/**
 * A pointer and a count.
 * @param {Type} item
 */
function list(item) {
  return words(2, (values, name, heap) => {
    expect(Array.isArray(values), name, "an array");
    const address = heap.allocate(values.length * item.size + 1);
    for (const [i, value] of values.entries())
      item.write(heap, address + i * item.size, value, `${name}[${i}]`);
    return [address, values.length];
  });
}

/**
 * A field that is left out or undefined stays zero. A number stands for that many words that no option sets.
 * @param {Record<string, Type | number>} fields
 * @param {string[]} required
 */
function struct(fields, required = []) {
  /** @type {Map<string, number>} */
  const offsets = new Map();
  let end = 0;
  for (const [key, type] of Object.entries(fields)) {
    if (type !== flag) end = (end + 3) & ~3;
    offsets.set(key, end);
    end += typeof type === "number" ? 4 * type : type.size;
  }
  /** @type {Type["write"]} */
  const write = (heap, address, values, name) => {
    expectObject(values, name || "options");
    for (const key of new Set([...required, ...Object.keys(values)])) {
      const [type, offset, path] = [fields[key], offsets.get(key), name ? `${name}.${key}` : key];
      if (offset === undefined || typeof type === "number")
        throw new TypeError(`there is no option '${path}'`);
      if (values[key] !== undefined || required.includes(key))
        type.write(heap, address + offset, values[key], path);
    }
  };
  return { size: (end + 3) & ~3, write, offsets };
}

const definitionList = list(struct({ name: string, value: string }));

/** @type {Type} */
const definitions = {
  size: definitionList.size,
  write(heap, address, values, option) {
    expectObject(values, option);
    const entries = Object.entries(values).map(([name, value]) => {
      const isText = ["string", "number", "bigint", "boolean"].includes(typeof value);
      expect(isText, `${option}.${name}`, "a string, a number or a boolean");
      return { name, value: String(value) };
    });
    definitionList.write(heap, address, entries, option);
  },
};

// prettier-ignore
export const STAGES = /** @type {const} */ (
  ["vert", "tesc", "tese", "geom", "frag", "comp", "task", "mesh", "rgen", "rint", "rahit", "rchit", "rmiss", "rcall"]
);

// The checked shader of the C API has no place here.
const EMITS = { spirv: 0, "spirv-assembly": 1, preprocessed: 2, ir: 3, nothing: 4, glsl: 6, wasm: 7, wat: 8 };

const stage = choiceOrDefault(STAGES);
const depthRange = choiceOrDefault(["zero-to-one", "minus-one-to-one"]);
const resourceKind = choice([
  "uniform_buffer",
  "storage_buffer",
  "texture",
  "sampler",
  "image",
  "unordered_access",
]);
// A char and its padding.
const letter = choice(["b", "t", "s", "u"], (_, value) => value.charCodeAt(0));
const space = words(1, (value, name) => {
  expect(value === "all" || value >>> 0 === value, name, 'a whole number or "all"');
  return [value === "all" ? 0xffffffff : value];
});

/** In the header's order. Later libraries only add fields, and take a shorter struct. */
export const OPTIONS = struct(
  {
    source: bytes,
    name: string,
    stage,
    language: choiceOrDefault(["glsl", "ir", "hlsl", "wat"]),
    dialect: choiceOrDefault(["vulkan", "gl", "webgl1", "webgl2"]),
    glslStandard: string,
    hlslProfile: string,
    macros: definitions,
    limits: definitions,
    include: 1,
    includeUser: 1,
    entryPoint: string,
    checked: 1,
    emit: choice(Object.keys(EMITS), (index) => Object.values(EMITS)[index]),
    targetEnv: choiceOrDefault([
      "vulkan1.0",
      "vulkan1.1",
      "vulkan1.2",
      "vulkan1.3",
      "vulkan1.4",
      "opengl4.5",
    ]),
    spirvVersion: choice(["1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6"], (index) => 10 + index),
    glslVersion: string,
    optimization: choice(["none", "speed", "size"]),
    safety: choice([true, false], (index) => index + 1),
    depthRange,
    sourceDepthRange: depthRange,
    specializations: definitions,
    exports: list(string),
    invertY: flag,
    nanClamp: flag,
    unrollSamplerLoops: flag,
    debugInfo: flag,
    reflect: flag,
    autoBindUniforms: flag,
    autoMapLocations: flag,
    preserveBindings: flag,
    bindingBases: list(struct({ stage, kind: resourceKind, base: number }, ["kind", "base"])),
    enabledExtensions: list(string),
    hlslVersion: number,
    hlslLayout: choiceOrDefault(["direct3d", "scalar"]),
    hlslRowMajor: flag,
    hlslBackwardCompatible: flag,
    hlsl16bitTypes: flag,
    hlslBasesByLetter: flag,
    registerShifts: list(struct({ letter, space, shift: number }, ["letter", "space", "shift"])),
    registerBindings: list(
      struct({ stage, letter, number, set: number, binding: number }, ["letter", "number", "set", "binding"]),
    ),
    warnings: choice(["report", "ignore", "as-errors"]),
    color: flag,
    maxSourceSize: number,
    maxNesting: number,
    maxIncludeDepth: number,
    maxTokens: number,
    maxUnrolled: number,
    maxSteps: number,
    maxErrors: number,
    maxExpressionDepth: number,
    maxCallDepth: number,
    maxVariableSize: number,
    maxMemory: number,
    compiler: 1,
    allocator: 3,
    passes: string,
    printAfter: string,
  },
  ["source"],
);

/** The fields of shale_include that the callback sets, from its fourth word on. */
export const INCLUDED = struct({ name: string, source: bytes }, ["source"]);
