// Calls the functions that `--export` has named.

import { unknownName } from "./checks.mjs";
import { ShaderError } from "./error.mjs";
import { check, load, namesOf, store } from "./layout.mjs";

/** @import { ExportedFunction, Value } from "../shale.d.ts" */
/** @import { Range } from "./heap.mjs" */
/** @import { Stage } from "./stages.mjs" */

const [SELECTOR, FINISHED] = [0, 4];
const ONE_INVOCATION = { vert: [0, 1, 0], frag: [0, 0, 1, 1], comp: [0, 1, 1, 1, 1] };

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

/** @param {ExportedFunction[]} functions */
function signaturesOf(functions) {
  return functions.map(({ signature }) => signature);
}

/** @param {string} text */
function unspaced(text) {
  return text.replace(/\s/g, "");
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
    inputs.forEach((parameter, index) => check(Infinity, parameter, values[index]));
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
  const wanted = unspaced(String(name));
  const named = functions.filter((callee) => callee.name === wanted || unspaced(callee.signature) === wanted);
  if (!named.length) {
    const known = wanted.includes("(") ? signaturesOf(functions) : namesOf(functions);
    const { message } = unknownName("the shader", "exported function", name, known);
    throw new ShaderError(functions.length ? message : `${message}, so compile it with --export=NAME`);
  }
  const fitting = named.filter((callee) => !misfit(callee, values));
  if (fitting.length === 1) return fitting[0];
  if (fitting.length) {
    throw new ShaderError(`the arguments fit ${signaturesOf(fitting).join(" and ")}; call one by that name`);
  }
  throw new ShaderError(
    named.map((each) => `cannot call ${each.signature}: ${misfit(each, values)}`).join("; "),
  );
}

/**
 * Runs one invocation of the entry point, which the call block's selector sends to the function.
 * @param {Stage} stage
 * @param {Range} block
 * @param {ExportedFunction} callee
 * @param {Value[]} values
 */
export function callFunction({ description, heap, entry }, block, callee, values) {
  heap.bytes(block).fill(0);
  const view = heap.view(block);
  inputsOf(callee).forEach((parameter, index) => store(view, parameter, values[index]));
  view.setUint32(SELECTOR, callee.selector, true);
  entry(...ONE_INVOCATION[description.stage]);
  view.setUint32(SELECTOR, 0, true);
  if (!view.getUint32(FINISHED, true)) throw new ShaderError(`${callee.signature} discarded its fragment`);
  const result = callee.result && load(view, callee.result);
  const written = callee.parameters.filter(({ direction }) => direction !== "in");
  if (!written.length) return result;
  const outputs = Object.fromEntries(written.map((parameter) => [parameter.name, load(view, parameter)]));
  return result === undefined ? outputs : { ...outputs, return: result };
}
