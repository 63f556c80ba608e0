// The inputs and outputs of vertex and fragment shaders, and how they are bound for a call.

import { checkKeys, describe, isList } from "./checks.mjs";
import { ShaderError } from "./error.mjs";
import { flatten, namesOf } from "./layout.mjs";
import { subscriptsOf } from "./resources.mjs";
import { SCALARS, checkScalar } from "./scalars.mjs";

/** @import { NumberArray, Variable } from "../shale.d.ts" */
/** @import { Description } from "./format.mjs" */
/** @import { Heap, Range } from "./heap.mjs" */
/** @import { Shape } from "./layout.mjs" */
/** @import { Scalar } from "./scalars.mjs" */

/**
 * A variable that is no struct, or such a member of one: `count` scalars, from `offset` on in its stream.
 * @typedef {Shape & {scalar: Scalar, count: number, offset: number}} Field
 */

/**
 * A variable with a binding. `size` is that of one invocation's value.
 * @typedef {{variable: Variable, binding: number, size: number, fields: Field[], isBuiltin: boolean}} Stream
 */

const BINDING_SIZE = 16;
const SLACK = 16;

/**
 * Where an array starts, in memory that has SLACK bytes to spare. Its binding holds the address less `lead`,
 * the distance from invocation 0 to its first, and must not come to 0, which means unbound.
 * @param {number} address
 * @param {number} lead
 */
export function startOf(address, lead) {
  return (address - lead) | 0 ? address : address + SLACK;
}

/** @param {Variable} variable */
export function nameOf({ name, semantic }) {
  return semantic ?? name;
}

/**
 * The size of a variable's largest scalar.
 * @param {Variable} variable
 * @returns {number}
 */
function alignmentOf({ members, scalar = "" }) {
  return members ? Math.max(...members.map(alignmentOf)) : SCALARS[scalar].size;
}

/**
 * Lays a variable out as in a scalar block, and returns where it ends.
 * @param {Field[]} fields
 * @param {Variable} variable
 * @param {string} name
 * @param {number} offset
 * @returns {number}
 */
function addFields(fields, variable, name, offset) {
  const { type, array = [], members, scalar = "", rows = 1, columns = 1 } = variable;
  const alignment = alignmentOf(variable);
  const aligned = () => Math.ceil(offset / alignment) * alignment;
  if (!members) {
    const count = array.reduce((a, b) => a * b, rows * columns);
    fields.push({ name, type, array, rows, columns, scalar: SCALARS[scalar], count, offset: aligned() });
    return aligned() + count * alignment;
  }
  for (const subscript of subscriptsOf(array)) {
    offset = aligned();
    for (const member of members)
      offset = addFields(fields, member, `${name}${subscript}.${member.name}`, offset);
  }
  return aligned();
}

/**
 * @param {Variable} variable
 * @param {number} binding
 * @returns {Stream}
 */
function streamOf(variable, binding, isBuiltin = false) {
  /** @type {Field[]} */
  const fields = [];
  return { variable, binding, size: addFields(fields, variable, nameOf(variable), 0), fields, isBuiltin };
}

/** @param {string} name As in the IR. */
function builtinName(name) {
  if (name === "frag_coord") return "gl_FragCoord.zw";
  return `gl_${name.replace(/(?:^|_)(id$|.)/g, (_, start) => start.toUpperCase())}`;
}

/**
 * @param {Description} description
 * @param {"input" | "output"} direction
 */
export function streamsOf(description, direction) {
  const variables = description.reflection.stages[0][`${direction}s`];
  const builtins = description.builtins.filter((each) => each.direction === direction);
  return [
    ...variables.map((variable, index) => streamOf(variable, description[`${direction}s`][index])),
    ...builtins
      .filter(({ name }) => name !== "coverage")
      .map(({ name, scalar, count, binding }) => {
        const type = count === 1 ? scalar : `${scalar}[${count}]`;
        return streamOf({ name: builtinName(name), type, scalar, rows: count }, binding, true);
      }),
  ];
}

/**
 * @param {Description} description
 * @param {"input" | "output"} direction
 */
export function coverageOf({ builtins }, direction) {
  const found = builtins.find((each) => each.name === "coverage" && each.direction === direction);
  return streamOf({ name: "covered", type: "bool", scalar: "bool" }, found?.binding ?? 0, true);
}

/**
 * The components that were given for each field. Throws if the shader needs one that is missing.
 * @param {Stream[]} streams
 * @param {Record<string, unknown>} given
 * @param {(field: Field) => unknown} [fallback]
 */
export function matchInputs(streams, given, fallback) {
  checkKeys("the shader", "input", given, namesOf(streams.flatMap((stream) => stream.fields)));
  /** @type {Map<Field, ArrayLike<unknown>>} */
  const values = new Map();
  for (const { fields, binding, isBuiltin } of streams) {
    for (const field of fields) {
      const value = Object.hasOwn(given, field.name) ? given[field.name] : !isBuiltin && fallback?.(field);
      if (Object.hasOwn(given, field.name) || isList(value)) values.set(field, flatten(field, value));
      else if (binding && !isBuiltin) {
        throw new ShaderError(
          `the shader reads the input '${field.name}' (${field.type}), which was not given`,
        );
      }
    }
  }
  return values;
}

/**
 * @param {Field} field
 * @param {ArrayLike<unknown>} values
 * @param {string} alternative
 */
export function wrongCount({ name, type, count }, values, alternative) {
  const wanted = `${count} value${count === 1 ? "" : "s"}${alternative}`;
  return new ShaderError(`'${name}' (${type}) needs ${wanted}, not ${describe(values.length)}`);
}

/**
 * Whether the typed array for a field has the same bytes as its stream.
 * @param {Stream} stream
 */
function isPlain({ fields: [{ scalar }, ...others] }) {
  return !others.length && scalar !== SCALARS.float16;
}

/** The memory and the bindings of one run. `close` undoes both. */
export class Run {
  #heap;
  /** @type {Range[]} */
  #ranges = [];
  /** @type {[number, Uint32Array][]} */
  #oldBindings = [];

  /** @param {Heap} heap */
  constructor(heap) {
    this.#heap = heap;
  }

  /**
   * @param {Stream} stream
   * @param {number} count Of values.
   * @param {number} lead As for `startOf`.
   */
  allocate({ variable, size }, count, lead = 0) {
    const range = this.#heap.allocate(size * count + SLACK, `'${nameOf(variable)}'`);
    this.#ranges.push(range);
    return { address: startOf(range.address, lead), size: size * count };
  }

  /**
   * @param {Stream} stream
   * @param {number[]} words
   */
  bind({ binding }, words) {
    if (!binding) return;
    this.#oldBindings.push([
      binding,
      new Uint32Array(this.#heap.buffer.slice(binding, binding + BINDING_SIZE)),
    ]);
    this.#heap.setWords(binding, words);
  }

  /**
   * Lays out `count` values of a stream. A field that has only one repeats it.
   * @param {Stream} stream
   * @param {Map<Field, ArrayLike<unknown>>} values
   * @param {number} count
   * @param {number} lead
   */
  write(stream, values, count, lead = 0) {
    const range = this.allocate(stream, count, lead);
    const view = this.#heap.view(range);
    for (const field of stream.fields) {
      const { scalar, offset } = field;
      const items = values.get(field);
      if (!items) continue;
      if (items.length !== field.count && items.length !== field.count * count) {
        throw wrongCount(field, items, count === 1 ? "" : ` for each of ${count} invocations`);
      }
      if (isPlain(stream) && items instanceof scalar.ArrayType && items.byteLength === range.size) {
        this.#heap.bytes(range).set(new Uint8Array(items.buffer, items.byteOffset, range.size));
        continue;
      }
      for (let i = 0; i < field.count * count; i++) {
        const [item, at] = [items[i % items.length], Math.floor(i / field.count) * stream.size + offset];
        checkScalar(field, scalar, item);
        scalar.store(view, at + (i % field.count) * scalar.size, item);
      }
    }
    return range;
  }

  /**
   * @param {Stream} stream
   * @param {Range} range
   * @returns {[string, NumberArray][]}
   */
  read(stream, range) {
    const view = this.#heap.view(range);
    return stream.fields.map(({ name, scalar, count, offset }) => {
      const items = new scalar.ArrayType((count * range.size) / stream.size);
      if (isPlain(stream)) new Uint8Array(items.buffer).set(this.#heap.bytes(range));
      for (let i = 0; !isPlain(stream) && i < items.length; i++) {
        const at = Math.floor(i / count) * stream.size + offset + (i % count) * scalar.size;
        Reflect.set(items, i, scalar.load(view, at));
      }
      return [name, items];
    });
  }

  close() {
    for (const [binding, words] of this.#oldBindings.reverse()) this.#heap.setWords(binding, words);
    for (const range of this.#ranges) this.#heap.free(range);
  }
}
