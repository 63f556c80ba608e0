// Compiles the source that shale-run is given in place of a module.

import { CompileError, compile } from "../compile.mjs";
import { includeFiles } from "../includes.mjs";
import { ShaderError } from "../lib/error.mjs";
import { CommandError } from "./error.mjs";
import { readFile } from "./files.mjs";

/** @import { CompileOptions } from "../shale.d.ts" */
/** @import { Command } from "./arguments.mjs" */

/**
 * @param {string} option
 * @param {string[]} texts Each NAME or NAME=VALUE.
 */
function definitions(option, texts = []) {
  const pairs = texts.map((text) => {
    const [, name, value = ""] = /^([^=]+)(?:=(.*))?$/s.exec(text) ?? [];
    if (!name) throw new CommandError(`${option} takes NAME=VALUE, not '${text}'`);
    return [name, value];
  });
  return Object.fromEntries(pairs);
}

/**
 * @param {Uint8Array} source
 * @param {Command} command
 */
async function compileSource(source, { file, call, quiet, compiling }) {
  const { outputs, messages } = await compile(source, {
    name: file === "-" ? "<stdin>" : file,
    emit: "wasm",
    optimization: "speed",
    exports: call && [call.name],
    include: includeFiles(compiling.include),
    macros: definitions("-D", compiling.define),
    specializations: definitions("--specialize", compiling.specialize),
    stage: /** @type {CompileOptions["stage"]} */ (compiling.stage),
    language: /** @type {CompileOptions["language"]} */ (compiling.language),
    dialect: /** @type {CompileOptions["dialect"]} */ (compiling.dialect),
    entryPoint: compiling["entry-point"],
    hlslProfile: compiling["hlsl-profile"],
  });
  if (!quiet) process.stderr.write(messages);
  const chosen = outputs.find(({ stage }) => stage === (compiling.stage ?? "frag"));
  if (!chosen && compiling.stage && outputs[0].stage)
    throw new CommandError(`'${file}' has no ${compiling.stage} stage`);
  return (chosen ?? outputs[0]).code;
}

/**
 * The WebAssembly that the command's file holds, or that it compiles to.
 * @param {Command} command
 */
export async function readModule(command) {
  const { file, compiling } = command;
  const bytes = readFile(file);
  // Any binary file goes to loadShader, which can say what it is.
  if (file.endsWith(".wasm") || bytes.subarray(0, 16).includes(0)) {
    const [option] = Object.keys(compiling);
    if (option) throw new CommandError(`--${option} only applies to source, and '${file}' is compiled`);
    return bytes;
  }
  try {
    return await compileSource(bytes, command);
  } catch (error) {
    if (error instanceof CompileError) {
      console.error(error.message);
      throw new CommandError(`'${file}' does not compile`, 1);
    }
    const isUsage = [TypeError, RangeError, ShaderError].some((kind) => error instanceof kind);
    throw isUsage ? new CommandError(/** @type {Error} */ (error).message) : error;
  }
}
