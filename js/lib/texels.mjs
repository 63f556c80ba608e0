// The formats of texels, and the making of mipmaps.

/** @import { Texels } from "../shale.d.ts" */

/** What a channel's bits mean, in the order of a descriptor's numbers. */
export const KINDS = /** @type {const} */ (["unorm", "snorm", "uint", "sint", "float", "srgb"]);

/**
 * @typedef {object} Format
 * @property {string} name
 * @property {(typeof KINDS)[number]} kind
 * @property {number} channels
 * @property {{ new (length: number): Texels, new (buffer: ArrayBuffer): Texels, BYTES_PER_ELEMENT: number }} Storage
 */

/** @type {[string, Format["kind"], Format["Storage"]][]} */
const CHANNEL_TYPES = [
  ["8", "unorm", Uint8Array],
  ["16", "unorm", Uint16Array],
  ["8_snorm", "snorm", Int8Array],
  ["16_snorm", "snorm", Int16Array],
  ["16f", "float", Uint16Array],
  ["32f", "float", Float32Array],
  ["8ui", "uint", Uint8Array],
  ["16ui", "uint", Uint16Array],
  ["32ui", "uint", Uint32Array],
  ["8i", "sint", Int8Array],
  ["16i", "sint", Int16Array],
  ["32i", "sint", Int32Array],
];

/** @type {Format[]} */
export const FORMATS = [
  ...CHANNEL_TYPES.flatMap(([suffix, kind, Storage]) =>
    [1, 2, 3, 4].map((channels) => ({ name: "rgba".slice(0, channels) + suffix, kind, channels, Storage })),
  ),
  { name: "srgb8", kind: "srgb", channels: 3, Storage: Uint8Array },
  { name: "srgb8_alpha8", kind: "srgb", channels: 4, Storage: Uint8Array },
];

/** @param {Format} format */
export function isHalf(format) {
  return format.kind === "float" && format.Storage === Uint16Array;
}

/** @param {number} bits */
export function fromHalf(bits) {
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  const finite = exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24;
  return (bits >> 15 ? -1 : 1) * (exponent < 31 ? finite : fraction ? NaN : Infinity);
}

/**
 * The bits of the nearest half-precision number; a tie goes to the even one.
 * @param {number} value
 */
export function toHalf(value) {
  if (Number.isNaN(value)) return 0x7e00;
  const sign = value < 0 || Object.is(value, -0) ? 0x8000 : 0;
  const size = Math.min(Math.abs(value), 65536);
  const exponent = Math.max(Math.floor(Math.log2(size)), -14);
  const steps = size * 2 ** (10 - exponent);
  const rounded = steps % 2 === 0.5 ? Math.floor(steps) : Math.round(steps);
  return sign | (((exponent + 14) << 10) + rounded);
}

/** @param {number} byte */
function fromSrgb(byte) {
  return byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
}

/** @param {number} light */
function toSrgb(light) {
  return Math.round(255 * (light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055));
}

/**
 * How a channel becomes a number that can be averaged, and the way back.
 * @param {Format} format
 * @param {number} channel
 * @returns {[(stored: number) => number, (mean: number) => number]}
 */
function conversions(format, channel) {
  if (isHalf(format)) return [fromHalf, toHalf];
  if (format.kind === "srgb" && channel < 3) return [fromSrgb, toSrgb];
  return [Number, format.kind === "float" ? Number : Math.round];
}

/**
 * Shortens the middle axis of [outer][from][inner] to `to`. Each number is the mean of the span that it covers,
 * so an odd size loses nothing.
 * @param {Float64Array} numbers
 * @param {number} inner
 * @param {number} from
 * @param {number} to
 */
function shrinkAxis(numbers, inner, from, to) {
  if (from === to) return numbers;
  const means = new Float64Array((numbers.length / from) * to);
  for (let line = 0; line < means.length / inner; line++) {
    const start = (line * from) / to;
    const end = ((line + 1) * from) / to;
    for (let source = Math.floor(start); source < end; source++) {
      const weight = ((Math.min(source + 1, end) - Math.max(source, start)) * to) / from;
      for (let i = 0; i < inner; i++) means[line * inner + i] += weight * numbers[source * inner + i];
    }
  }
  return means;
}

/**
 * Fills a mipmap level from the one before it, with a box filter.
 * @param {Format} format
 * @param {Texels} larger
 * @param {number[]} from Its width, height and depth.
 * @param {Texels} smaller
 * @param {number[]} to
 */
export function shrink(format, larger, from, smaller, to) {
  const { channels } = format;
  for (let channel = 0; channel < channels; channel++) {
    const [decode, encode] = conversions(format, channel);
    /** @type {Float64Array} */
    let numbers = new Float64Array(larger.length / channels);
    for (let i = 0; i < numbers.length; i++) numbers[i] = decode(larger[i * channels + channel]);
    numbers = shrinkAxis(numbers, 1, from[0], to[0]);
    numbers = shrinkAxis(numbers, to[0], from[1], to[1]);
    numbers = shrinkAxis(numbers, to[0] * to[1], from[2], to[2]);
    for (let i = 0; i < numbers.length; i++) smaller[i * channels + channel] = encode(numbers[i]);
  }
}
