// The compiler, for Node and browsers. shale.d.ts and docs/javascript.md describe what this exports.

import { Instance } from "./compiler/instance.mjs";
import { OPTIONS, expectObject } from "./compiler/options.mjs";
import { ShaderError } from "./lib/error.mjs";

/** @import {Compiled, CompileOptions, Diagnostic, SourceFile} from "./shale.d.ts" */

/** A WebAssembly memory never shrinks, so an instance that has grown past this is dropped. */
const MOST_MEMORY_KEPT = 128 << 20;
const OPTION_NAMES = [...OPTIONS.offsets.keys()];
/** What each file of a program has of its own. */
const FILE_OPTIONS = OPTION_NAMES.slice(0, OPTION_NAMES.indexOf("emit"));

export class CompileError extends ShaderError {
  name = "CompileError";

  /**
   * @param {string} messages
   * @param {Diagnostic[]} diagnostics
   * @param {string[]} dependencies
   */
  constructor(messages, diagnostics, dependencies) {
    super(messages.trimEnd());
    this.diagnostics = diagnostics;
    this.dependencies = dependencies;
  }
}

/**
 * Fills in what the command line would take from a file's name and from other flags.
 * @template {CompileOptions} Options
 * @param {Options} options
 */
function withDefaults(options) {
  const isWat = options.language ? options.language === "wat" : String(options.name).endsWith(".wat");
  return { ...options, emit: options.emit ?? (isWat ? "wasm" : options.glslVersion ? "glsl" : "spirv") };
}

class Compiler {
  #module;
  /** @type {Instance | undefined} Absent while in use, so a compile in an include callback gets its own. */
  #idle;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
    this.#idle = new Instance(module);
    this.version = this.#idle.version;
  }

  /**
   * @param {string | Uint8Array} source
   * @param {CompileOptions} options
   */
  compile(source, options = {}) {
    expectObject(options, "options");
    return this.#run([withDefaults({ ...options, source })], false);
  }

  /**
   * @param {readonly SourceFile[]} files
   * @param {CompileOptions} options
   */
  link(files, options = {}) {
    if (!Array.isArray(files) || !files.length)
      throw new TypeError("'files' must be an array of at least one");
    expectObject(options, "options");
    const merged = files.map((file, index) => {
      expectObject(file, `files[${index}]`);
      const shared = Object.keys(file).find((key) => OPTIONS.offsets.has(key) && !FILE_OPTIONS.includes(key));
      if (shared) throw new TypeError(`'${shared}' is an option of the program, not of one file`);
      return withDefaults({ ...options, ...file });
    });
    return this.#run(merged, true);
  }

  /**
   * @param {(CompileOptions & SourceFile)[]} files
   * @param {boolean} links
   * @returns {Compiled<any>}
   */
  #run(files, links) {
    const instance = this.#idle ?? new Instance(this.#module);
    this.#idle = undefined;
    const { status, outputs, reflection, messages, diagnostics, dependencies } = instance.run(files, links);
    if (instance.memorySize <= MOST_MEMORY_KEPT) this.#idle = instance;

    if (status === "invalid-options") throw new TypeError(diagnostics.at(-1)?.message);
    if (status === "out-of-memory") throw new RangeError("the compiler ran out of memory");
    if (status === "refused") throw new CompileError(messages, diagnostics, dependencies);
    const isBinary = files[0].emit === "spirv" || files[0].emit === "wasm";
    const decoded = outputs.map((output) => ({
      ...output,
      code: isBinary ? output.code : new TextDecoder().decode(output.code),
    }));
    return {
      code: decoded[0]?.code,
      stage: decoded[0]?.stage,
      outputs: decoded,
      reflection: reflection ? JSON.parse(reflection) : undefined,
      messages,
      diagnostics,
      dependencies,
    };
  }
}

/** @param {URL} url */
async function download(url) {
  if (url.protocol === "file:") {
    // Node's fetch reads no files. Bundlers leave a name alone that is not a literal.
    const fs = "node:fs/promises";
    const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ fs);
    return readFile(url).catch((/** @type {Error} */ cause) => {
      throw new ShaderError(`${cause.message}; in a clone, tools/build-wasm builds the compiler`, { cause });
    });
  }
  const response = await fetch(url);
  if (!response.ok) throw new ShaderError(`cannot load the compiler from ${url}: status ${response.status}`);
  return response.arrayBuffer();
}

/** @param {URL | BufferSource | WebAssembly.Module} wasm */
export async function loadCompiler(wasm = new URL("./shale.wasm", import.meta.url)) {
  if (wasm instanceof WebAssembly.Module) return new Compiler(wasm);
  return new Compiler(await WebAssembly.compile(wasm instanceof URL ? await download(wasm) : wasm));
}

/** @type {Promise<Compiler> | undefined} */
let shared;

function sharedCompiler() {
  shared ??= loadCompiler().catch((error) => {
    shared = undefined;
    throw error;
  });
  return shared;
}

/**
 * @param {string | Uint8Array} source
 * @param {CompileOptions} [options]
 */
export async function compile(source, options) {
  return (await sharedCompiler()).compile(source, options);
}

/**
 * @param {readonly SourceFile[]} files
 * @param {CompileOptions} [options]
 */
export async function link(files, options) {
  return (await sharedCompiler()).link(files, options);
}
