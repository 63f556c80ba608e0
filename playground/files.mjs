// The examples, and the user's changes to them, which the browser keeps.

import agate from "./examples/agate.glsl";
import canyon from "./examples/canyon.frag";
import dot from "./examples/dot.wat";
import glass from "./examples/glass.comp";
import julia from "./examples/julia.frag";
import mercury from "./examples/mercury.hlsl";
import noise from "./examples/noise.glsl";
import scratch from "./examples/scratch.frag";
import { MENUS } from "./settings.mjs";

/** @import {Settings} from "./settings.mjs" */
/** @typedef {Settings & {text: string}} File */

const USUAL = { stage: "frag", target: "spirv", optimization: "speed", entryPoint: "main" };

/** @type {Map<string, File>} */
export const EXAMPLES = new Map([
  ["canyon.frag", { ...USUAL, text: canyon, language: "vulkan" }],
  ["mercury.hlsl", { ...USUAL, text: mercury, language: "hlsl", target: "300es" }],
  ["agate.glsl", { ...USUAL, text: agate, language: "module", target: "330" }],
  ["julia.frag", { ...USUAL, text: julia, language: "webgl1", target: "wasm" }],
  ["glass.comp", { ...USUAL, text: glass, language: "vulkan", stage: "comp" }],
  ["scratch.frag", { ...USUAL, text: scratch, language: "glsl" }],
  ["noise.glsl", { ...USUAL, text: noise, language: "module", target: "nothing" }],
  ["dot.wat", { ...USUAL, text: dot, language: "wat", target: "wasm" }],
]);

/** @type {Map<string, string>} What the browser would not store. */
const unsaved = new Map();

export const hasUnsaved = () => unsaved.size > 0;

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`shale:${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`shale:${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * Each field is stored by itself, so that a setting which a later page lacks loses no text.
 * @param {string} name One of EXAMPLES.
 * @returns {File}
 */
export function readFile(name) {
  const menus = new Map(Object.entries(MENUS));
  const fields = Object.entries(EXAMPLES.get(name) ?? {}).map(([key, original]) => {
    const value = recall(`${name}:${key}`) ?? original;
    return [key, menus.get(key)?.has(value) === false ? original : value];
  });
  return Object.fromEntries(fields);
}

/**
 * @param {string} name
 * @param {Partial<File>} changes
 */
export function changeFile(name, changes) {
  for (const [key, value] of Object.entries(changes)) remember(`${name}:${key}`, value);
}
