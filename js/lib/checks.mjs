// Checks of arguments, and the wording of their errors.

import { ShaderError } from "./error.mjs";

const NAMES_LISTED = 20;

/**
 * A value as an error message shows it.
 * @param {unknown} value
 */
export function describe(value) {
  if (typeof value === "string") return JSON.stringify(value);
  if (isList(value)) return `a list of ${value.length}`;
  if (typeof value === "function") return "a function";
  return isRecord(value) ? "an object" : String(value);
}

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
export function isList(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isRecord(value) {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/**
 * @param {string} owner Such as "the shader".
 * @param {string} what Such as "uniform".
 * @param {unknown} name
 * @param {Iterable<string>} known
 */
export function unknownName(owner, what, name, known) {
  const names = [...new Set(known)];
  const listed = names.slice(0, NAMES_LISTED).join(", ") + (names.length > NAMES_LISTED ? ", ..." : "");
  return new ShaderError(`${owner} has no ${what} '${String(name)}'; it has ${listed || "none"}`);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} least
 * @param {number} most
 */
export function wholeNumber(name, value, least, most) {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new ShaderError(`${name} must be a whole number from ${least} to ${most}, not ${describe(value)}`);
}

/**
 * @template {string} T
 * @param {string} name
 * @param {unknown} value
 * @param {[T, ...T[]]} choices The first is the default.
 * @returns {T}
 */
export function oneOf(name, value, choices) {
  const choice = value === undefined ? choices[0] : choices.find((each) => each === value);
  if (choice) return choice;
  throw new ShaderError(`${name} must be ${choices.map(describe).join(" or ")}, not ${describe(value)}`);
}

/**
 * @param {string} owner
 * @param {string} what
 * @param {unknown} record
 * @param {string[]} known
 */
export function checkKeys(owner, what, record, known) {
  if (!isRecord(record)) throw new ShaderError(`expected an object of ${what}s, not ${describe(record)}`);
  const stranger = Object.keys(record).find((key) => !known.includes(key));
  if (stranger !== undefined) throw unknownName(owner, what, stranger, known);
}
