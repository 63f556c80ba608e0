// Draws shale's WebAssembly.

import { loadShader } from "../js/index.mjs";
import { roleOf, testPattern, valueOf } from "./scene.mjs";

/** @import {Shader, Variable} from "../js/shale.d.ts" */
/** @import {Frame, Painter} from "./scene.mjs" */

const FLOATS = ["float", "vec2", "vec3", "vec4"];
const SAMPLING = /** @type {const} */ ({ wrap: "repeat" });

/**
 * As on the GPU, each input of floats is the start of (u, v, 0, 1).
 * @param {Variable[]} inputs
 */
function planesOf(inputs) {
  const corners = [
    [0, 0, 0, 1],
    [1, 0, 0, 1],
    [0, 1, 0, 1],
  ];
  const floats = inputs.filter(({ type }) => FLOATS.includes(type));
  return Object.fromEntries(floats.map(({ name, rows }) => [name, corners.map((c) => c.slice(0, rows))]));
}

/**
 * Runs one invocation for each texel of the first image.
 * @param {Shader} shader
 * @param {Frame} frame
 */
function computeImage(shader, { width, height }) {
  const image = shader.reflection.resources.find(({ type }) => type === "image2D");
  if (!image) throw new Error("The picture of a compute shader is what it stores in an image2D.");
  const [across, down] = shader.reflection.stages[0].workgroup_size ?? [1, 1];
  shader.setTexture(image.name, { width, height });
  shader.dispatch(Math.ceil(width / across), Math.ceil(height / down));
  const { data, format } = shader.readTexture(image.name);
  if (format === "rgba8") return new Uint8ClampedArray(data);
  if (/^rgba\d+f$/.test(format)) return Uint8ClampedArray.from(data, (value) => 255 * value);
  throw new Error("The image must have the format rgba8, rgba16f or rgba32f.");
}

/**
 * @param {Uint8Array} wasm
 * @returns {Promise<Painter>}
 */
export async function cpuPainter(wasm) {
  const shader = await loadShader(wasm);
  for (const { name, type, kind } of shader.reflection.resources) {
    if (kind === "sampler") shader.setSampler(name, SAMPLING);
    else if (type === "texture2D") shader.setTexture(name, { ...testPattern(), mipmaps: true });
    else if (type === "sampler2D") shader.setTexture(name, { ...testPattern(), mipmaps: true, ...SAMPLING });
  }
  const uniforms = shader.uniforms.filter(({ name, type }) => roleOf(name) && FLOATS.includes(type));
  const inputs = planesOf(shader.reflection.stages[0].inputs);
  return {
    isAnimated: uniforms.some(({ name }) => roleOf(name) === "time"),
    draw(frame) {
      for (const { name, type } of uniforms) {
        const value = valueOf(roleOf(name), frame, FLOATS.indexOf(type) + 1);
        shader.set(name, type === "float" ? value[0] : value);
      }
      const { width, height } = frame;
      const isCompute = shader.stage === "comp";
      const data = isCompute ? computeImage(shader, frame) : shader.render({ width, height, inputs }).data;
      for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] = 255;
      return createImageBitmap(new ImageData(data, width), isCompute ? { imageOrientation: "flipY" } : {});
    },
  };
}
