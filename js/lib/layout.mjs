// Moves JavaScript values to and from memory that is laid out as the reflection says.
//
// A place is a member of the reflection whose `name` is its whole path and whose `offset` counts from the
// start of the view that holds it.

import { checkKeys, describe, isList, isRecord, unknownName } from "./checks.mjs";
import { ShaderError } from "./error.mjs";
import { SCALARS, checkScalar } from "./scalars.mjs";

/** @import { Value, Variable } from "../shale.d.ts" */
/** @import { Scalar } from "./scalars.mjs" */
/** @typedef {Variable & {offset: number}} Place */
/** @typedef {Pick<Variable, "name" | "type" | "array" | "rows" | "columns">} Shape */

/**
 * @param {Place} place
 * @param {Variable} member
 * @returns {Place}
 */
export function memberOf(place, member) {
  const name = place.name ? `${place.name}.${member.name}` : member.name;
  return { ...member, name, offset: place.offset + (member.offset ?? 0) };
}

/**
 * @param {Place} place An array.
 * @param {number} index
 * @returns {Place}
 */
function elementOf(place, index) {
  const stride = place.array_stride ?? 0;
  const array = place.array?.slice(1) ?? [];
  return {
    ...place,
    name: `${place.name}[${index}]`,
    type: place.type.replace(/\[\d*\]/, ""),
    offset: place.offset + index * stride,
    array,
    array_stride: stride / array[0],
  };
}

/**
 * The number of elements. An array without a size has as many as fit.
 * @param {Place} place
 * @param {number} size Of the buffer.
 */
function lengthOf({ array = [], array_stride = 1, offset }, size) {
  return array[0] || Math.max(Math.floor((size - offset) / array_stride), 0);
}

/**
 * Follows a path such as `[1].color` from a place.
 * @param {Place} place
 * @param {string} path
 * @param {number} size Of the buffer.
 */
export function follow(place, path, size) {
  for (const [step, name, index] of path.matchAll(/\.([^.[]+)|\[(\d+)\]|.+/gs)) {
    if (index && place.array?.length) {
      const length = lengthOf(place, size);
      if (Number(index) >= length) {
        throw new ShaderError(`'${place.name}' has ${length} elements, and so no element ${index}`);
      }
      place = elementOf(place, Number(index));
    } else if (name && place.members && !place.array?.length) {
      const member = place.members.find((each) => each.name === name);
      if (!member) throw unknownName(`'${place.name}'`, "member", name, namesOf(place.members));
      place = memberOf(place, member);
    } else {
      throw new ShaderError(`'${place.name}' (${place.type}) has no part '${step}'`);
    }
  }
  return place;
}

/** @param {{name: string}[]} items */
export function namesOf(items) {
  return items.map((item) => item.name);
}

/**
 * The scalars in a variable, or in one element of an array without a size.
 * @param {Variable} variable
 * @returns {number}
 */
function componentCount({ array = [], members, rows = 1, columns = 1 }) {
  const each = members?.reduce((sum, member) => sum + componentCount(member), 0) ?? rows * columns;
  return array.reduce((product, length) => product * (length || 1), each);
}

/**
 * The scalars or structs in each kind of part that a variable has, from one of them up to the whole.
 * @param {Shape} variable
 */
function partSizes({ array = [], rows = 1, columns = 1 }) {
  const sizes = [1, rows, rows * columns];
  for (const length of [...array].reverse()) sizes.push(sizes[sizes.length - 1] * length);
  return sizes;
}

/**
 * The items of nested lists. Each inner list must be a whole part of the variable, or else a matrix that is
 * given the wrong way round would be scrambled.
 * @param {Shape} variable
 * @param {unknown} value
 * @returns {ArrayLike<unknown>}
 */
export function flatten(variable, value) {
  if (!isList(value)) return [value];
  if (!Array.isArray(value) || !value.some(isList)) return value;
  const sizes = partSizes(variable);
  /** @type {unknown[]} */
  const items = [];
  const add = (/** @type {unknown} */ part) => {
    const start = items.length;
    if (isList(part)) Array.from(part).forEach(add);
    else items.push(part);
    const size = items.length - start;
    if (sizes.includes(size) && start % size === 0) return;
    const where = start ? ` after the first ${start}` : "";
    throw new ShaderError(
      `'${variable.name}' (${variable.type}) has no part that is a list of ${size}${where}`,
    );
  };
  Array.from(value).forEach(add);
  return items;
}

/**
 * The offset of each component of a scalar, a vector or a matrix, by column.
 * @param {Place} place
 */
function offsetsOf({ offset, scalar = "", rows = 1, columns = 1, matrix_stride = 0, row_major }) {
  const { size } = SCALARS[scalar];
  const [across, down] = row_major ? [size, matrix_stride] : [matrix_stride, size];
  return Array.from(
    { length: rows * columns },
    (_, i) => offset + Math.floor(i / rows) * across + (i % rows) * down,
  );
}

/**
 * The size that a buffer needs for a value, if the place ends in an array without a size that the value gives.
 * @param {Place} place
 * @param {unknown} value
 * @returns {number | undefined}
 */
export function sizeToHold(place, value) {
  if (place.array?.[0] === 0) {
    const length =
      flatten(place, value).length / (place.members ? innerLength(place) : componentCount(place));
    return place.offset + Math.ceil(length) * (place.array_stride ?? 0);
  }
  const last = place.members?.at(-1);
  const gives = last && !place.array?.length && isRecord(value) && Object.hasOwn(value, last.name);
  return gives ? sizeToHold(memberOf(place, last), value[last.name]) : undefined;
}

/**
 * The innermost elements in one element of an array.
 * @param {Place} place
 */
function innerLength({ array = [] }) {
  return array.slice(1).reduce((product, length) => product * length, 1);
}

/**
 * Throws unless `store` would take the whole value.
 * @param {number} size Of the buffer.
 * @param {Place} place
 * @param {unknown} value
 */
export function check(size, place, value) {
  eachScalar(size, place, value, (owner, scalar, _, item) => checkScalar(owner, scalar, item));
}

/**
 * @param {DataView} view
 * @param {Place} place
 * @param {unknown} value One that has passed `check`.
 */
export function store(view, place, value) {
  eachScalar(view.byteLength, place, value, (_, scalar, offset, item) => scalar.store(view, offset, item));
}

/**
 * Pairs the scalars of a value with their offsets, and throws if the shapes differ.
 * @param {number} size
 * @param {Place} place
 * @param {unknown} value
 * @param {(owner: Place, scalar: Scalar, offset: number, item: unknown) => void} visit
 */
function eachScalar(size, place, value, visit) {
  const { name, type, members } = place;
  if (members && !place.array?.length) {
    if (!isRecord(value)) {
      const wanted = `an object with members from ${namesOf(members).join(", ")}`;
      throw new ShaderError(`'${name}' (${type}) needs ${wanted}, not ${describe(value)}`);
    }
    checkKeys(`'${name}'`, "member", value, namesOf(members));
    for (const member of members.filter((each) => Object.hasOwn(value, each.name))) {
      eachScalar(size, memberOf(place, member), value[member.name], visit);
    }
    return;
  }
  const items = flatten(place, value);
  const { first, length, stride } = innermost(place, size);
  const offsets = members ? [first.offset] : offsetsOf(first);
  const count = length * offsets.length;
  if (items.length !== count) {
    const wanted = `${count} ${members ? "object" : "value"}${count === 1 ? "" : "s"}`;
    throw new ShaderError(`'${name}' (${type}) needs ${wanted}, not ${items.length}`);
  }
  const scalar = SCALARS[place.scalar ?? ""];
  for (let i = 0; i < count; i++) {
    const offset = offsets[i % offsets.length] + Math.floor(i / offsets.length) * stride;
    if (members) eachScalar(size, { ...first, name: `${name}[${i}]`, offset }, items[i], visit);
    else visit(place, scalar, offset, items[i]);
  }
}

/**
 * Any place as a run of elements that are not arrays.
 * @param {Place} place
 * @param {number} size
 */
function innermost(place, size) {
  if (!place.array?.length) return { first: place, length: 1, stride: 0 };
  const inner = innerLength(place);
  const first = { ...place, array: [], type: place.type.replace(/\[.*/, "") };
  return { first, length: lengthOf(place, size) * inner, stride: (place.array_stride ?? 0) / inner };
}

/**
 * A vector is a list, and a matrix a list of columns.
 * @param {DataView} view
 * @param {Place} place
 * @returns {Value}
 */
export function load(view, place) {
  return loaderOf(view, place)(0);
}

/**
 * A function from a distance to the value that lies so far after the place.
 * @param {DataView} view
 * @param {Place} place
 * @returns {(shift: number) => Value}
 */
function loaderOf(view, place) {
  const { array, array_stride = 0, members, scalar = "", rows = 1, columns = 1 } = place;
  if (array?.length) {
    const [length, element] = [lengthOf(place, view.byteLength), loaderOf(view, elementOf(place, 0))];
    return (shift) => Array.from({ length }, (_, index) => element(shift + index * array_stride));
  }
  if (members) {
    const loaders = members.map((member) => loaderOf(view, memberOf(place, member)));
    return (shift) => Object.fromEntries(members.map(({ name }, index) => [name, loaders[index](shift)]));
  }
  const offsets = offsetsOf(place);
  return (shift) => {
    const values = offsets.map((offset) => SCALARS[scalar].load(view, shift + offset));
    if (columns === 1) return rows === 1 ? values[0] : values;
    return Array.from({ length: columns }, (_, column) => values.slice(column * rows, (column + 1) * rows));
  };
}
