// Converts between 8-bit RGBA pictures and the texels of any format.

import { FORMATS } from "../lib/texels.mjs";
import { CommandError } from "./error.mjs";

/** @import { Resource, TextureContents } from "../shale.d.ts" */
/** @import { Format } from "../lib/texels.mjs" */

/** @param {string | undefined} name */
function formatNamed(name) {
  return FORMATS.find((format) => format.name === name);
}

/** @param {Format} format */
function isInteger({ kind }) {
  return kind === "uint" || kind === "sint";
}

/**
 * The number in a channel that stands for a picture's 255.
 * @param {Format} format
 */
function whiteOf(format) {
  if (isInteger(format)) return 255;
  const bits = 8 * format.Storage.BYTES_PER_ELEMENT;
  return format.kind === "float" ? 1 : 2 ** (format.kind === "snorm" ? bits - 1 : bits) - 1;
}

/**
 * A picture in the format that the resource declares, so that stores and atomics have its range; else as bytes.
 * @param {{width: number, height: number, data: Uint8Array}} picture
 * @param {Pick<Resource, "type" | "format">} resource
 */
export function textureOf(picture, { type, format: declared }) {
  const format = formatNamed(declared);
  if (!format) {
    return {
      ...picture,
      format: type.startsWith("u") ? "rgba8ui" : /^i(?!mage)/.test(type) ? "rgba8i" : "rgba8",
    };
  }
  const { channels, kind, Storage } = format;
  const data = new (kind === "float" ? Float32Array : Storage)(picture.width * picture.height * channels);
  const white = whiteOf(format);
  for (let i = 0; i < data.length; i++) {
    const value = (picture.data[4 * Math.floor(i / channels) + (i % channels)] * white) / 255;
    data[i] = kind === "float" ? value : Math.round(value);
  }
  return { ...picture, format: format.name, data };
}

/**
 * Throws if the texels' numbers would not fit a picture.
 * @param {string} name
 * @param {TextureContents} texture
 */
export function checkPictureFormat(name, texture) {
  const format = /** @type {Format} */ (formatNamed(texture.format));
  if (isInteger(format) && format.Storage !== Uint8Array) {
    throw new CommandError(`'${name}' has the format ${format.name}, whose integers do not fit a picture`);
  }
}

/**
 * The first slice as RGBA.
 * @param {TextureContents} texture
 * @param {boolean} flips
 */
export function pictureOf({ width, height, format: name, data: texels }, flips) {
  const format = /** @type {Format} */ (formatNamed(name));
  const scale = 255 / whiteOf(format);
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0, next = 0; y < height; y++) {
    for (let x = 0, at = 4 * width * (flips ? height - 1 - y : y); x < width; x++, at += 4) {
      data[at + 3] = 255;
      for (let i = 0; i < format.channels; i++) data[at + i] = scale * texels[next++];
    }
  }
  return { width, height, data };
}
