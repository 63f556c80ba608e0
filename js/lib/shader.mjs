// A loaded shader: one instance of a module, with its memory.

import { describe, isRecord } from "./checks.mjs";
import { ShaderError } from "./error.mjs";
import { readShader } from "./format.mjs";
import { callFunction, chooseFunction, typeOf } from "./functions.mjs";
import { Heap, PAGE_SIZE } from "./heap.mjs";
import { render } from "./render.mjs";
import { Resources } from "./resources.mjs";
import { dispatch, runFragments, runVertices } from "./stages.mjs";
import { Run, streamsOf } from "./streams.mjs";
import { Variables } from "./variables.mjs";

/** @import * as api from "../shale.d.ts" */
/** @import { Compiled } from "./format.mjs" */
/** @import { Stage } from "./stages.mjs" */

const ENTRIES = { vert: "vertex", frag: "fragment", comp: "compute" };

/** @type {typeof api.loadShader} */
export async function loadShader(source) {
  const compiled = await readShader(await source);
  const size = compiled.description.memory_size;
  const memory = new WebAssembly.Memory({ initial: Math.ceil(size / PAGE_SIZE) });
  const { exports } = await WebAssembly.instantiate(compiled.module, { env: { memory } });
  return new Shader(compiled, new Heap(memory, size), /** @type {any} */ (exports));
}

/** @implements {api.Shader} */
class Shader {
  #functions;
  #resources;
  #variables;
  /** @type {Stage} */
  #stage;

  /**
   * @param {Compiled} compiled
   * @param {Heap} heap
   * @param {Record<string, Stage["entry"]>} exports
   */
  constructor(compiled, heap, exports) {
    const { description } = compiled;
    const [inputs, outputs] = [streamsOf(description, "input"), streamsOf(description, "output")];
    const [{ entry_point, functions = [] }] = description.reflection.stages;
    this.#functions = functions;
    this.#resources = new Resources(heap, description);
    this.#variables = new Variables(heap, this.#resources);
    this.#stage = {
      description,
      heap,
      inputs,
      outputs,
      entry: exports[ENTRIES[description.stage]],
    };

    /** @type {(each: {name: string, type: string}) => api.Name} */
    const named = ({ name, type }) => ({ name, type });
    const uniforms = this.#variables.members.filter(({ slot }) => slot.resource.kind !== "storage_buffer");
    this.compiled = compiled;
    this.reflection = description.reflection;
    this.stage = entry_point === null ? undefined : description.stage;
    this.uniforms = uniforms.map(({ place }) => named(place));
    this.inputs = inputs.flatMap(({ fields }) => fields.map(named));
    this.outputs = outputs.flatMap(({ fields }) => fields.map(named));
    this.functions = functions.map((each) => ({ name: each.name, type: typeOf(each) }));
  }

  /** @type {api.Shader["has"]} */
  has(name) {
    return this.#resources.slots.some((slot) => slot.resource.name === name) || this.#variables.has(name);
  }

  /**
   * @param {string | Record<string, api.Value>} name
   * @param {api.Value} [value]
   */
  set(name, value) {
    if (typeof name !== "string" && !isRecord(name)) {
      throw new ShaderError(`set takes a name and a value, or an object of values, not ${describe(name)}`);
    }
    this.#variables.set(typeof name === "string" ? [[name, value]] : Object.entries(name));
  }

  /** @type {api.Shader["get"]} */
  get(name) {
    return this.#variables.get(name);
  }

  /** @type {api.Shader["setBuffer"]} */
  setBuffer(name, contents) {
    this.#resources.setBuffer(name, contents);
  }

  /**
   * @param {string} name
   * @param {{new (buffer: ArrayBuffer): any, BYTES_PER_ELEMENT: number}} type
   */
  readBuffer(name, type = Uint8Array) {
    if (!type?.BYTES_PER_ELEMENT)
      throw new ShaderError(`expected a type such as Float32Array, not ${describe(type)}`);
    const bytes = this.#resources.readBuffer(name);
    if (bytes.length % type.BYTES_PER_ELEMENT) {
      throw new ShaderError(
        `'${name}' has ${bytes.length} bytes, which is no multiple of ${type.BYTES_PER_ELEMENT}`,
      );
    }
    return new type(bytes.buffer);
  }

  /** @type {api.Shader["setTexture"]} */
  setTexture(name, texture) {
    this.#resources.setTexture(name, texture);
  }

  /** @type {api.Shader["setSampler"]} */
  setSampler(name, state) {
    this.#resources.setSampler(name, state);
  }

  /** @type {api.Shader["readTexture"]} */
  readTexture(name) {
    return this.#resources.readTexture(name);
  }

  /**
   * @template T
   * @param {string} method
   * @param {keyof typeof ENTRIES} stage
   * @param {(run: Run) => T} work
   */
  #run(method, stage, work) {
    if (this.stage !== stage) {
      const actual = this.stage ? `is a ${ENTRIES[this.stage]} shader` : "has only functions";
      throw new ShaderError(`${method} needs a ${ENTRIES[stage]} shader, and this ${actual}`);
    }
    this.#resources.checkSet((name) => this.reflection.stages[0].entry_resources?.includes(name) ?? true);
    const run = new Run(this.#stage.heap);
    try {
      return work(run);
    } finally {
      run.close();
    }
  }

  /** @type {api.Shader["dispatch"]} */
  dispatch(x, y = 1, z = 1) {
    this.#run("dispatch", "comp", () => dispatch(this.#stage, [x, y, z]));
  }

  /** @type {api.Shader["runVertices"]} */
  runVertices(inputs, options = {}) {
    return this.#run("runVertices", "vert", (run) => runVertices(this.#stage, run, inputs, options));
  }

  /** @type {api.Shader["runFragments"]} */
  runFragments(inputs = {}, options = {}) {
    return this.#run("runFragments", "frag", (run) => runFragments(this.#stage, run, inputs, options));
  }

  /**
   * @param {api.RenderOptions} options
   * @returns {api.Picture<any>}
   */
  render(options) {
    return this.#run("render", "frag", (run) => render(this.#stage, run, options));
  }

  /** @type {api.Shader["call"]} */
  call(name, ...values) {
    const callee = chooseFunction(this.#functions, name, values);
    this.#resources.checkSet((resource) => callee.resources.includes(resource));
    return callFunction(this.#stage, this.#resources.callBlock, callee, values);
  }
}
