// Turns --set, --buffer, --texture and --sampler into calls, which every thread makes on its own shader.

import { CommandError } from "./error.mjs";
import { loadPng, readFile } from "./files.mjs";
import { textureOf } from "./pictures.mjs";

/** @import { SamplerState, Shader, Texture } from "../shale.d.ts" */
/** @import { Command } from "./arguments.mjs" */
/** @typedef {["set" | "setBuffer" | "setTexture" | "setSampler", string, unknown]} Setting */

/** @type {Map<string, SamplerState & Pick<Texture, "mipmaps">>} */
const SAMPLER_WORDS = new Map([
  ["linear", { filter: "linear" }],
  ["nearest", { filter: "nearest" }],
  ["clamp", { wrap: "clamp" }],
  ["repeat", { wrap: "repeat" }],
  ["mirror", { wrap: "mirror" }],
  ["mipmaps", { mipmaps: true }],
]);

/** @param {[string, string][]} samplers */
function statesOf(samplers) {
  /** @type {Map<string, object>} */
  const states = new Map();
  for (const [name, words] of samplers) {
    for (const word of words.split(",")) {
      if (!SAMPLER_WORDS.has(word)) {
        throw new CommandError(
          `--sampler ${name}: '${word}' is none of ${[...SAMPLER_WORDS.keys()].join(", ")}`,
        );
      }
      states.set(name, { ...states.get(name), ...SAMPLER_WORDS.get(word) });
    }
  }
  return states;
}

/**
 * An unknown name is left for `setTexture` to refuse.
 * @param {Shader} shader
 * @param {string} name
 */
function resourceNamed({ reflection }, name) {
  return reflection.resources.find((each) => each.name === name.replace(/(\[\d+\])+$/, "")) ?? { type: "" };
}

/**
 * @param {Shader} shader
 * @param {Command} command
 * @returns {Promise<Setting[]>}
 */
export async function readSettings(shader, { buffers, values, textures, samplers, origin }) {
  /** @type {Setting[]} */
  const settings = buffers.map(([name, file]) => {
    const zeros = /^zeros:(\d+)$/.exec(file);
    return ["setBuffer", name, zeros ? Number(zeros[1]) : readFile(file)];
  });
  for (const [name, value] of values) settings.push(["set", name, value]);
  const states = statesOf(samplers);
  for (const [name, file] of textures) {
    const [, width, height] = /^zeros:(\d+)x(\d+)$/.exec(file)?.map(Number) ?? [];
    const texture =
      width === undefined
        ? {
            ...textureOf((await loadPng()).read(file), resourceNamed(shader, name)),
            flipY: origin === "bottom-left",
          }
        : { width, height };
    settings.push(["setTexture", name, { ...texture, ...states.get(name) }]);
  }
  for (const [name, state] of states) {
    if (!textures.some(([texture]) => texture === name)) settings.push(["setSampler", name, state]);
  }
  return settings;
}

/**
 * @param {Shader} shader
 * @param {Setting[]} settings
 */
export function applySettings(shader, settings) {
  for (const [method, ...values] of settings) Reflect.apply(shader[method], shader, values);
}
