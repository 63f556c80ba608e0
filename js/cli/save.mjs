// --save: writes what a shader has left in a block or an image.

import { CommandError } from "./error.mjs";
import { checkPictureName, checkWritable, isPngName, loadPng, writeFile } from "./files.mjs";

/** @import { Shader, TextureContents } from "../shale.d.ts" */
/** @import { Command } from "./arguments.mjs" */

/**
 * The first slice as RGBA.
 * @param {TextureContents} texture
 * @param {boolean} flips
 */
function pictureOf({ width, height, depth, layers, data: texels }, flips) {
  const channels = texels.length / (width * height * depth * layers);
  const scale = texels instanceof Float32Array ? 255 : 1;
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0, next = 0; y < height; y++) {
    for (let x = 0, at = 4 * width * (flips ? height - 1 - y : y); x < width; x++, at += 4) {
      data[at + 3] = 255;
      for (let i = 0; i < channels; i++) data[at + i] = scale * texels[next++];
    }
  }
  return { width, height, data };
}

/**
 * Checks the name and the file, and returns the function that writes it.
 * @param {Shader} shader
 * @param {string} name
 * @param {string} file
 * @param {Command} command
 */
export async function prepareSave(shader, name, file, { origin }) {
  checkWritable(file);
  const whole = name.replace(/\[.*/, "");
  const resource = shader.reflection.resources.find((each) => each.name === whole || each.instance === whole);
  if (resource ? resource.members : !isPngName(file)) {
    shader.readBuffer(name);
    if (isPngName(file))
      throw new CommandError(`cannot write '${file}': '${name}' is a block, not a picture`);
    return () => writeFile(file, shader.readBuffer(name));
  }
  const { format, data } = shader.readTexture(name);
  checkPictureName(file);
  if (!(data instanceof Float32Array || data instanceof Uint8Array)) {
    throw new CommandError(`'${name}' has the format ${format}, and a picture needs bytes or floats`);
  }
  const png = await loadPng();
  return () => writeFile(file, png.encode(pictureOf(shader.readTexture(name), origin === "bottom-left")));
}
