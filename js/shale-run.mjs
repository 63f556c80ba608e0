#!/usr/bin/env node
// Runs a shader on the CPU. `--help` and docs/javascript.md describe it.

import { HELP, readArguments } from "./cli/arguments.mjs";
import { CommandError } from "./cli/error.mjs";
import { checkPictureName, checkWritable, loadPng, writeFile } from "./cli/files.mjs";
import { renderOnThreads } from "./cli/render.mjs";
import { describeInterface, toJson } from "./cli/report.mjs";
import { prepareSave } from "./cli/save.mjs";
import { applySettings, readSettings } from "./cli/settings.mjs";
import { readModule } from "./cli/source.mjs";
import { ShaderError, loadShader } from "./index.mjs";

/** @import { Command } from "./cli/arguments.mjs" */
/** @import { Setting } from "./cli/settings.mjs" */
/** @import { Shader } from "./shale.d.ts" */

/** @param {Command} command */
async function openShader(command) {
  const { file } = command;
  const bytes = await readModule(command);
  try {
    return await loadShader(bytes);
  } catch (error) {
    throw error instanceof ShaderError ? new CommandError(`'${file}': ${error.message}`, 1) : error;
  }
}

/**
 * @param {Shader} shader
 * @param {Setting[]} settings
 * @param {Command} command
 */
async function writePicture(shader, settings, command) {
  const { output, size, origin, inputs, quiet } = command;
  if (output === undefined) throw new CommandError("name the picture with -o, as in -o out.png");
  checkWritable(output);
  checkPictureName(output);
  const png = await loadPng();
  // Each thread has its own copy of the buffers.
  const threads = command.print.length || command.saves.length ? 1 : command.threads;
  const picture = await renderOnThreads(shader, settings, { ...size, origin, inputs }, { threads, quiet });
  await writeFile(output, png.encode(picture));
}

/** @param {Command} command */
async function run(command) {
  const shader = await openShader(command);
  if (command.info) return writeFile("-", describeInterface(shader));
  const task = command.call ? "call" : shader.stage;
  if (!task) throw new CommandError(`'${command.file}' has only functions; name one with --call`);
  command.checkFits(task);

  const settings = await readSettings(shader, command);
  applySettings(shader, settings);
  // A mistake should not wait for a long run.
  command.print.forEach((name) => shader.get(name));
  const saves = await Promise.all(
    command.saves.map(([name, file]) => prepareSave(shader, name, file, command)),
  );

  /** @type {unknown[]} */
  const results = [];
  if (command.call) results.push(shader.call(command.call.name, ...command.call.values) ?? null);
  else if (task === "comp") shader.dispatch(command.groups[0], command.groups[1], command.groups[2]);
  else if (task === "vert") results.push(shader.runVertices(command.inputs, { count: command.vertices }));
  else await writePicture(shader, settings, command);
  for (const save of saves) await save();
  results.push(...command.print.map((name) => shader.get(name)));
  if (results.length) await writeFile("-", results.map((result) => `${toJson(result)}\n`).join(""));
}

try {
  const command = readArguments(process.argv.slice(2));
  await (command ? run(command) : writeFile("-", HELP));
} catch (error) {
  if (!(error instanceof CommandError || error instanceof ShaderError)) throw error;
  console.error(`shale-run: error: ${error.message}`);
  process.exitCode = error instanceof CommandError ? error.status : 2;
}
