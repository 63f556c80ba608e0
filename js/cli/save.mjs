// --save: writes what a shader has left in a block or an image.

import { CommandError } from "./error.mjs";
import { checkPictureName, checkWritable, isPngName, loadPng, writeFile } from "./files.mjs";
import { checkPictureFormat, pictureOf } from "./pictures.mjs";

/** @import { Shader } from "../shale.d.ts" */
/** @import { Command } from "./arguments.mjs" */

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
  checkPictureFormat(name, shader.readTexture(name));
  checkPictureName(file);
  const png = await loadPng();
  return () => writeFile(file, png.encode(pictureOf(shader.readTexture(name), origin === "bottom-left")));
}
