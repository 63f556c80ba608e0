// Lays textures and sampler state into a shader's memory, as docs/wasm-textures.md describes.

import { checkKeys } from "./checks.mjs";
import { ShaderError } from "./error.mjs";
import { FORMATS, KINDS, fromHalf, isHalf, shrink, toHalf } from "./texels.mjs";

/** @import { SamplerState, Texels, Texture, TextureContents } from "../shale.d.ts" */
/** @import { Format } from "./texels.mjs" */

export const DESCRIPTOR_SIZE = 64;

// Where each run of a descriptor's fields starts.
const IMAGE = { address: 0, kind: 16 };
const SAMPLER = { filters: 24, lods: 32, border: 48 };

const TEXTURE_KEYS = "width height depth layers samples format data levels mipmaps flipY".split(" ");
export const SAMPLER_KEYS = [
  ..."filter magFilter minFilter mipFilter wrap wrapS wrapT wrapR".split(" "),
  ..."border compare lodBias minLod maxLod".split(" "),
];

// In the orders of Vulkan's enumerations.
const FILTERS = ["nearest", "linear"];
const WRAPS = ["repeat", "mirror", "clamp", "border", "mirror-clamp"];
const COMPARISONS = [
  "never",
  "less",
  "equal",
  "less-equal",
  "greater",
  "not-equal",
  "greater-equal",
  "always",
];

const LARGEST_SIDE = 2 ** 16;
const MOST_BYTES = 2 ** 31;

/**
 * A texture that has been checked against its variable.
 * @typedef {object} TextureLayout
 * @property {Format} format
 * @property {number[]} extent Width, height and slices.
 * @property {number} levels
 * @property {number} samples
 * @property {Uint8Array} bytes All levels.
 */

/** @typedef {{ name: string, type: string, format?: string }} Resource An item of the reflection. */

/**
 * @param {Resource} resource
 * @param {string} text
 * @returns {never}
 */
function refuse(resource, text) {
  throw new ShaderError(`'${resource.name}' (${resource.type}): ${text}`);
}

/**
 * @param {Resource} resource
 * @param {string} key
 * @param {unknown} value
 * @param {number} most
 */
function count(resource, key, value, most) {
  if (typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= most) return value;
  const wanted = most === 1 ? "1" : `a whole number from 1 to ${most}`;
  return refuse(resource, `${key} must be ${wanted}, not ${String(value)}`);
}

/**
 * @param {Resource} resource
 * @param {Texture} texture
 */
function extentOf(resource, texture) {
  const { type } = resource;
  const faces = type.includes("Cube") ? 6 : 1;
  const width = count(resource, "width", texture.width, type.includes("Buffer") ? MOST_BYTES : LARGEST_SIDE);
  const height = count(resource, "height", texture.height ?? 1, /1D|Buffer/.test(type) ? 1 : LARGEST_SIDE);
  const depth = count(resource, "depth", texture.depth ?? 1, type.includes("3D") ? LARGEST_SIDE : 1);
  const layers = count(
    resource,
    "layers",
    texture.layers ?? faces,
    /Array|Cube/.test(type) ? LARGEST_SIDE : 1,
  );
  if (faces > 1 && width !== height)
    refuse(resource, `a cube's faces must be square, not ${width}x${height}`);
  if (faces > 1 && (type.includes("Array") ? layers % faces : layers !== faces))
    refuse(resource, `a cube takes 6 layers, not ${layers}`);
  return [width, height, depth * layers];
}

/**
 * Without a name, the format is the declared one, or has four channels of the data's type.
 * @param {Resource} resource
 * @param {string | undefined} name
 * @param {unknown} data
 */
function formatOf(resource, name, data) {
  const kinds = resource.type.startsWith("u")
    ? ["uint"]
    : /^i(?!mage)/.test(resource.type)
      ? ["sint"]
      : ["unorm", "snorm", "float", ...(resource.type.startsWith("image") ? [] : ["srgb"])];
  const fitting = FORMATS.filter((format) => kinds.includes(format.kind));
  const whole = fitting.filter((format) => format.channels === 4);
  const wanted =
    name ?? resource.format ?? (whole.find((each) => data instanceof each.Storage) ?? whole[0]).name;
  const names = fitting.map((format) => format.name);
  return (
    fitting[names.indexOf(wanted)] ??
    refuse(resource, `it cannot have the format '${String(wanted)}'; choose one of ${names.join(", ")}`)
  );
}

/**
 * Bytes are taken as they are; other arrays hold one number for each channel.
 * @param {Resource} resource
 * @param {Format} format
 * @param {unknown} data
 */
function bytesOf(resource, format, data) {
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  if (data instanceof format.Storage || data instanceof Uint8Array || data instanceof Uint8ClampedArray)
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (!Array.isArray(data) && !(data instanceof Object.getPrototypeOf(Uint8Array)))
    refuse(resource, "data must be an array of numbers, a typed array or an ArrayBuffer");
  const numbers = /** @type {ArrayLike<number>} */ (data);
  const texels = new format.Storage(numbers.length);
  for (let i = 0; i < numbers.length; i++) {
    const number = numbers[i];
    if (typeof number === "number") texels[i] = isHalf(format) ? toHalf(number) : number;
    if (typeof number !== "number" || (format.kind !== "float" && texels[i] !== number))
      refuse(resource, `data[${i}] is ${String(number)}, which a channel of ${format.name} cannot hold`);
  }
  return new Uint8Array(texels.buffer);
}

/**
 * Reverses the rows of each slice of a level.
 * @param {Uint8Array} bytes
 * @param {number} rowSize
 * @param {number} height
 */
function flipRows(bytes, rowSize, height) {
  for (let start = 0; start < bytes.length; start += height * rowSize) {
    const rows = bytes.slice(start, start + height * rowSize);
    for (let y = 0; y < height; y++) {
      bytes.set(rows.subarray(y * rowSize, (y + 1) * rowSize), start + (height - 1 - y) * rowSize);
    }
  }
}

/**
 * Checks a texture against the variable that will hold it, and makes its mipmaps if it asks for them.
 * @param {Resource} resource
 * @param {Texture} texture
 * @returns {TextureLayout}
 */
export function layOutTexture(resource, texture) {
  if (typeof texture !== "object" || texture === null) refuse(resource, "it takes { width, height, data }");
  const { type } = resource;
  const extent = extentOf(resource, texture);
  const list = Array.isArray(texture.levels) ? texture.levels : undefined;
  if (list && texture.data !== undefined) refuse(resource, "give either data or a list of levels");
  const parts = list ?? (texture.data === undefined ? [] : [texture.data]);
  const format = formatOf(resource, texture.format, parts[0]);
  const samples = count(resource, "samples", texture.samples ?? 1, type.includes("MS") ? 64 : 1);

  const halving = extent.slice(0, type.includes("3D") ? 3 : 2);
  const most = /Buffer|Rect|MS/.test(type) ? 1 : 32 - Math.clz32(Math.max(...halving));
  const given = count(resource, "levels", list?.length ?? texture.levels ?? 1, most);
  const levels = texture.mipmaps ? most : given;
  const extents = Array.from({ length: levels }, (_, level) =>
    extent.map((size, axis) => (axis < halving.length ? Math.max(size >> level, 1) : size)),
  );
  const texelSize = format.channels * format.Storage.BYTES_PER_ELEMENT;
  const starts = [0];
  for (const [width, height, slices] of extents)
    starts.push(starts[starts.length - 1] + width * height * slices * samples * texelSize);
  if (starts[levels] > MOST_BYTES) refuse(resource, `its ${starts[levels]} bytes are more than 2 GiB`);

  const bytes = new Uint8Array(starts[levels]);
  parts.forEach((part, level) => {
    const source = bytesOf(resource, format, part);
    const wanted = starts[list ? level + 1 : given] - starts[level];
    const shape = `${extents[level].join("x")} ${format.name}${list || given === 1 ? "" : ` in ${given} levels`}`;
    if (source.length !== wanted)
      refuse(resource, `${shape} takes ${wanted} bytes, but the data has ${source.length}`);
    bytes.set(source, starts[level]);
  });
  // A decoder's object, such as an ImageData, has keys of its own.
  if (Object.getPrototypeOf(texture) === Object.prototype) {
    checkKeys(`the texture '${resource.name}'`, "option", texture, [...TEXTURE_KEYS, ...SAMPLER_KEYS]);
  }
  for (let level = 0; texture.flipY && level < given; level++) {
    const [width, height] = extents[level];
    flipRows(bytes.subarray(starts[level], starts[level + 1]), width * samples * texelSize, height);
  }

  const all = new format.Storage(bytes.buffer);
  const texels = extents.map((_, level) =>
    all.subarray(starts[level] / all.BYTES_PER_ELEMENT, starts[level + 1] / all.BYTES_PER_ELEMENT),
  );
  for (let level = given; level < levels; level++)
    shrink(format, texels[level - 1], extents[level - 1], texels[level], extents[level]);
  return { format, extent, levels, samples, bytes };
}

/**
 * Copies the texels to `address` and fills the image part of a descriptor.
 * @param {ArrayBufferLike} buffer
 * @param {number} descriptor
 * @param {number} address With room for the layout's bytes.
 * @param {TextureLayout} layout
 */
export function writeTexture(buffer, descriptor, address, { format, extent, levels, samples, bytes }) {
  new Uint8Array(buffer).set(bytes, address);
  new Uint32Array(buffer, descriptor + IMAGE.address).set([address, ...extent]);
  const channel = [KINDS.indexOf(format.kind), format.Storage.BYTES_PER_ELEMENT];
  new Uint8Array(buffer, descriptor + IMAGE.kind).set([...channel, format.channels, levels, samples]);
}

/**
 * Fills the sampler part of a descriptor, or leaves it alone if the state is wrong.
 * @param {ArrayBufferLike} buffer
 * @param {number} descriptor
 * @param {Resource} resource
 * @param {SamplerState} state
 */
export function writeSampler(buffer, descriptor, resource, state) {
  /** @type {(choices: string[], fallback: string, ...keys: (keyof SamplerState)[]) => number} */
  const choose = (choices, fallback, ...keys) => {
    const key = keys.find((each) => state[each] !== undefined);
    const choice = key ? String(state[key]) : fallback;
    if (!choices.includes(choice))
      refuse(resource, `${key} must be one of ${choices.join(", ")}, not '${choice}'`);
    return choices.indexOf(choice);
  };
  const settings = [
    choose(FILTERS, "linear", "magFilter", "filter"),
    choose(FILTERS, "linear", "minFilter", "filter"),
    choose(FILTERS, "linear", "mipFilter", "filter"),
    choose(COMPARISONS, "less-equal", "compare"),
    choose(WRAPS, "clamp", "wrapS", "wrap"),
    choose(WRAPS, "clamp", "wrapT", "wrap"),
    choose(WRAPS, "clamp", "wrapR", "wrap"),
  ];
  const { lodBias = 0, minLod = -1000, maxLod = 1000, border = [0, 0, 0, 0] } = state;
  if (![lodBias, minLod, maxLod].every(Number.isFinite) || minLod > maxLod)
    refuse(resource, "lodBias, minLod and maxLod must be numbers, with minLod at most maxLod");
  if (border?.length !== 4 || !Array.from(border).every(Number.isFinite))
    refuse(resource, "border must be four numbers");

  new Uint8Array(buffer, descriptor + SAMPLER.filters).set(settings);
  new Float32Array(buffer, descriptor + SAMPLER.lods).set([lodBias, minLod, maxLod]);
  new Float32Array(buffer, descriptor + SAMPLER.border).set(border);
}

/**
 * A copy of the first level of the texture that a descriptor names. Halves are widened.
 * @param {ArrayBufferLike} buffer
 * @param {number} descriptor
 * @param {Resource} resource
 * @returns {TextureContents}
 */
export function readTexture(buffer, descriptor, resource) {
  const [address, width, height, slices] = new Uint32Array(buffer, descriptor + IMAGE.address, 4);
  const [kind, size, channels, , samples] = new Uint8Array(buffer, descriptor + IMAGE.kind, 5);
  const format =
    FORMATS.find(
      (each) =>
        each.kind === KINDS[kind] && each.Storage.BYTES_PER_ELEMENT === size && each.channels === channels,
    ) ?? refuse(resource, "it has not been set");
  const bytes = new Uint8Array(buffer, address, width * height * slices * samples * channels * size).slice();
  /** @type {Texels} */
  const texels = new format.Storage(bytes.buffer);
  const data = isHalf(format) ? Float32Array.from(texels, fromHalf) : texels;
  const [depth, layers] = resource.type.includes("3D") ? [slices, 1] : [1, slices];
  return { width, height, depth, layers, samples, format: format.name, data };
}
