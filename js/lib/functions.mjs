// Calls the functions that `--export` has named.

import { unknownName } from "./checks.mjs";
import { ShaderError } from "./error.mjs";
import { check, load, namesOf, store } from "./layout.mjs";

/** @import { Value } from "../shale.d.ts" */
/** @import { ExportedFunction } from "./format.mjs" */
/** @import { Heap } from "./heap.mjs" */

/** @param {ExportedFunction} callee */
export function typeOf({ parameters, result }) {
  const list = parameters.map(
    ({ direction, type, name }) => `${direction === "in" ? "" : `${direction} `}${type} ${name}`,
  );
  return `${result?.type ?? "void"}(${list.join(", ")})`;
}

/** @param {ExportedFunction} callee */
function inputsOf({ parameters }) {
  return parameters.filter(({ direction }) => direction !== "out");
}

/**
 * Why the values do not fit, or nothing if they do.
 * @param {ExportedFunction} callee
 * @param {Value[]} values
 */
function misfit(callee, values) {
  const inputs = inputsOf(callee);
  if (values.length !== inputs.length) {
    return `it takes ${inputs.length} argument${inputs.length === 1 ? "" : "s"}, not ${values.length}`;
  }
  try {
    inputs.forEach((parameter, index) => check(callee.size, parameter, values[index]));
    return undefined;
  } catch (error) {
    if (error instanceof ShaderError) return error.message;
    throw error;
  }
}

/**
 * The overload that takes the values. A name may choose one by its parameters' types: `scale(vec2, int)`.
 * @param {ExportedFunction[]} functions
 * @param {string} name
 * @param {Value[]} values
 */
export function chooseFunction(functions, name, values) {
  /** @type {(callee: ExportedFunction) => string} */
  const signature = (callee) => `${callee.name}(${callee.parameters.map(({ type }) => type).join(",")})`;
  const wanted = String(name).replace(/\s/g, "");
  const named = functions.filter((callee) => callee.name === wanted || signature(callee) === wanted);
  if (!named.length) {
    const known = wanted.includes("(") ? functions.map(signature) : namesOf(functions);
    const { message } = unknownName("the shader", "exported function", name, known);
    throw new ShaderError(functions.length ? message : `${message}, so compile it with --export=NAME`);
  }
  const fitting = named.filter((callee) => !misfit(callee, values));
  if (fitting.length === 1) return fitting[0];
  if (fitting.length) {
    throw new ShaderError(`the arguments fit ${fitting.map(signature).join(" and ")}; call one by that name`);
  }
  throw new ShaderError(
    named.map((each) => `cannot call ${signature(each)}: ${misfit(each, values)}`).join("; "),
  );
}

/**
 * @param {Heap} heap
 * @param {ExportedFunction} callee
 * @param {() => void} entry
 * @param {Value[]} values
 */
export function callFunction(heap, callee, entry, values) {
  heap.bytes(callee).fill(0);
  const view = heap.view(callee);
  inputsOf(callee).forEach((parameter, index) => store(view, parameter, values[index]));
  entry();
  const result = callee.result && load(view, callee.result);
  const written = callee.parameters.filter(({ direction }) => direction !== "in");
  if (!written.length) return result;
  const outputs = Object.fromEntries(written.map((parameter) => [parameter.name, load(view, parameter)]));
  return result === undefined ? outputs : { ...outputs, return: result };
}
