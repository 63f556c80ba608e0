// One instance of shale.wasm, which serves one compile at a time. host.c is the other side of its imports.

import { Heap } from "./heap.mjs";
import { INCLUDED, OPTIONS, STAGES } from "./options.mjs";

/** @import {CompileOptions, Diagnostic, IncludeCallback} from "../shale.d.ts" */

const SEVERITIES = /** @type {const} */ (["error", "warning", "note"]);
const STATUSES = /** @type {const} */ (["ok", "refused", "out-of-memory", "invalid-options"]);
const UNWINDING = Symbol("unwinding");
// wasi-libc links standard error into every program, but the library never prints. 52 is ENOSYS.
const WASI = new Proxy({}, { get: () => () => 52 });

export class Instance {
  /** @type {any} The functions of include/shale.h and host.c. */
  #c;
  #compiler;
  /** Holds the options of a call. */
  #heap;
  /** Holds the last included file. */
  #included;
  /** @type {(IncludeCallback | undefined)[]} By file. */
  #includers = [];

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    const host = {
      include: this.#include.bind(this),
      attempt: this.#attempt.bind(this),
      throw() {
        throw UNWINDING;
      },
    };
    this.#c = new WebAssembly.Instance(module, { host, wasi_snapshot_preview1: WASI }).exports;
    this.#heap = new Heap(this.#c);
    this.#included = new Heap(this.#c);
    this.#compiler = this.#c.shale_compiler_create(0);
  }

  /** @returns {number} */
  get memorySize() {
    return this.#c.memory.buffer.byteLength;
  }

  get version() {
    return this.#heap.string(this.#c.shale_version());
  }

  /**
   * If this throws, the instance may have been stopped anywhere, and must not be used again.
   * @param {(CompileOptions & {source: string | Uint8Array})[]} files
   * @param {boolean} links
   */
  run(files, links) {
    const first = this.#heap.allocate(files.length * OPTIONS.size);
    this.#includers = files.map(({ include, ...options }, index) => {
      const address = first + index * OPTIONS.size;
      OPTIONS.write(this.#heap, address, options, "");
      if (include !== undefined && typeof include !== "function")
        throw new TypeError("'include' must be a function");
      const field = (/** @type {string} */ key) => address + (OPTIONS.offsets.get(key) ?? 0);
      this.#heap.words(field("include"), 2).set([include ? this.#c.include_callback() : 0, index]);
      this.#heap.words(field("compiler"), 1).set([this.#compiler]);
      return include;
    });
    const result = links
      ? this.#c.shale_link_sized(first, files.length, OPTIONS.size)
      : this.#c.shale_compile_sized(first, OPTIONS.size);
    const copy = this.#readResult(result);
    this.#c.shale_result_free(result);
    this.#heap.release();
    this.#included.release();
    this.#includers = [];
    return copy;
  }

  /** @param {number} landing */
  #attempt(landing) {
    try {
      this.#c.run_step(landing);
    } catch (thrown) {
      if (thrown !== UNWINDING) throw thrown;
    }
  }

  /**
   * @param {number} file
   * @param {number} include A shale_include.
   */
  #include(file, include) {
    const heap = this.#included;
    const [requested, includer] = Array.from(heap.words(include, 2), (address) => heap.string(address));
    const isSystem = heap.bytes(include)[8] !== 0;
    heap.release();
    let found;
    try {
      found = this.#includers[file]?.({ requested, includer, isSystem });
    } catch (error) {
      const [reason] = heap.copy(error instanceof Error ? error.message : String(error));
      heap.words(include + 12 + INCLUDED.size, 1).set([reason]);
    }
    if (found === undefined || found === null) return false;
    if (found instanceof Promise) throw new TypeError("'include' must return the file, not a promise");
    const isSource = typeof found === "string" || found instanceof Uint8Array;
    INCLUDED.write(heap, include + 12, isSource ? { source: found } : found, "include()");
    return true;
  }

  /** @param {number} result */
  #readResult(result) {
    const [c, heap] = [this.#c, this.#heap];
    /** @type {<T>(count: Function, at: Function, read: (address: number) => T) => T[]} */
    const all = (count, at, read) => Array.from({ length: count(result) }, (_, i) => read(at(result, i)));
    return {
      status: STATUSES[c.shale_result_status(result)],
      messages: heap.string(c.shale_result_messages(result)),
      reflection: heap.string(c.shale_result_reflection(result)),
      dependencies: all(c.shale_result_dependency_count, c.shale_result_dependency, (at) => heap.string(at)),
      diagnostics: all(c.shale_result_diagnostic_count, c.shale_result_diagnostic, (at) =>
        this.#diagnostic(at),
      ),
      outputs: all(c.shale_result_output_count, c.shale_result_output_at, (at) => {
        const [stage, file, data, size] = heap.words(at, 4);
        return { stage: stage ? STAGES[stage - 1] : undefined, file, code: heap.bytes(data, size).slice() };
      }),
    };
  }

  /**
   * @param {number} address
   * @returns {Diagnostic}
   */
  #diagnostic(address) {
    const words = this.#heap.words(address, 6);
    const [name, message, file] = Array.from(words.subarray(1, 4), (text) => this.#heap.string(text));
    return { file, line: words[4], column: words[5], severity: SEVERITIES[words[0]], name, message };
  }
}
