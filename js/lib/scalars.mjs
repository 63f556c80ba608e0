// The scalar types of the reflection: which values each takes, and how it is stored.

import { describe } from "./checks.mjs";
import { ShaderError } from "./error.mjs";
import { fromHalf, toHalf } from "./texels.mjs";

/** @import { NumberArray } from "../shale.d.ts" */

/**
 * @typedef {object} Scalar
 * @property {number} size
 * @property {{new (length: number): NumberArray}} ArrayType What a run of results comes as.
 * @property {string} wanted What it takes, in words.
 * @property {(value: unknown) => boolean} accepts
 * @property {(view: DataView, at: number) => number | bigint | boolean} load
 * @property {(view: DataView, at: number, value: any) => void} store
 */

/**
 * @param {number} size
 * @param {Scalar["ArrayType"]} ArrayType
 * @param {Scalar["load"]} load
 * @param {Scalar["store"]} store
 * @returns {Scalar}
 */
function float(size, ArrayType, load, store) {
  return {
    size,
    ArrayType,
    wanted: "a number",
    accepts: (value) => typeof value === "number" || typeof value === "bigint",
    load,
    store: (view, at, value) => store(view, at, Number(value)),
  };
}

/**
 * @param {"Int8" | "Int16" | "Int32" | "BigInt64" | "Uint8" | "Uint16" | "Uint32" | "BigUint64"} name
 * @returns {Scalar}
 */
function integer(name) {
  const ArrayType = globalThis[`${name}Array`];
  const size = ArrayType.BYTES_PER_ELEMENT;
  const least = name.includes("Uint") ? 0n : -(2n ** BigInt(8 * size - 1));
  const most = least + 2n ** BigInt(8 * size) - 1n;
  const [low, high] = size === 8 ? [least, most] : [Number(least), Number(most)];
  const convert = size === 8 ? BigInt : Number;
  const [get, set] = [DataView.prototype[`get${name}`], DataView.prototype[`set${name}`]];
  return {
    size,
    ArrayType,
    wanted: `a whole number from ${least} to ${most}`,
    accepts: (value) =>
      (typeof value === "bigint" || (typeof value === "number" && Number.isInteger(value))) &&
      value >= low &&
      value <= high,
    load: (view, at) => Reflect.apply(get, view, [at, true]),
    store: (view, at, value) => Reflect.apply(set, view, [at, convert(value), true]),
  };
}

/** @type {Record<string, Scalar>} */
export const SCALARS = {
  bool: {
    size: 4,
    ArrayType: Uint32Array,
    wanted: "true or false",
    accepts: (value) => typeof value === "boolean" || value === 0 || value === 1,
    load: (view, at) => view.getUint32(at, true) !== 0,
    store: (view, at, value) => view.setUint32(at, Number(value), true),
  },
  float16: float(
    2,
    Float32Array,
    (view, at) => fromHalf(view.getUint16(at, true)),
    (view, at, value) => view.setUint16(at, toHalf(value), true),
  ),
  float32: float(
    4,
    Float32Array,
    (view, at) => view.getFloat32(at, true),
    (view, at, value) => view.setFloat32(at, value, true),
  ),
  float64: float(
    8,
    Float64Array,
    (view, at) => view.getFloat64(at, true),
    (view, at, value) => view.setFloat64(at, value, true),
  ),
  int8: integer("Int8"),
  int16: integer("Int16"),
  int32: integer("Int32"),
  int64: integer("BigInt64"),
  uint8: integer("Uint8"),
  uint16: integer("Uint16"),
  uint32: integer("Uint32"),
  uint64: integer("BigUint64"),
};

/**
 * @param {{name: string, type: string}} variable
 * @param {Scalar} scalar
 * @param {unknown} value
 */
export function checkScalar({ name, type }, scalar, value) {
  if (!scalar.accepts(value)) {
    throw new ShaderError(`'${name}' (${type}) needs ${scalar.wanted}, not ${describe(value)}`);
  }
}
