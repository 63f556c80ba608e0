// Runs a stage's invocations: workgroups, vertices, or fragments whose inputs the caller has interpolated.

import { checkKeys, isList, wholeNumber } from "./checks.mjs";
import { ShaderError } from "./error.mjs";
import { coverageOf, matchInputs } from "./streams.mjs";

/** @import { Arrays, FragmentOptions, VertexOptions } from "../shale.d.ts" */
/** @import { Description } from "./format.mjs" */
/** @import { Heap } from "./heap.mjs" */
/** @import { Field, Run, Stream } from "./streams.mjs" */

/**
 * A loaded shader's stage.
 * @typedef {object} Stage
 * @property {Description} description
 * @property {Heap} heap
 * @property {(...values: number[]) => void} entry
 * @property {Stream[]} inputs
 * @property {Stream[]} outputs
 */

/** @typedef {{x: number, y: number, width: number, height: number}} Rectangle */

// Engines switch to optimized code only between calls, and each call has a fixed cost.
export const INVOCATIONS_IN_CALL = 2048;
export const LARGEST_SIDE = 32768;
const MOST_INVOCATIONS = 2 ** 31 - 1;

/**
 * @param {Stage} stage
 * @param {unknown[]} groups
 */
export function dispatch({ description, entry }, groups) {
  const [x, y, z] = groups.map((count, axis) =>
    wholeNumber(`the number of workgroups in ${"xyz"[axis]}`, count, 0, MOST_INVOCATIONS),
  );
  const total = wholeNumber("the number of workgroups", x * y * z, 0, MOST_INVOCATIONS);
  const size = description.reflection.stages[0].workgroup_size?.reduce((a, b) => a * b) ?? 1;
  const step = Math.ceil(INVOCATIONS_IN_CALL / size);
  for (let first = 0; first < total; first += step) entry(first, Math.min(step, total - first), x, y, z);
}

/**
 * Binds streams so that element 0 is that of invocation (x, y).
 * @param {Run} run
 * @param {Rectangle} rectangle
 */
function arraysOver(run, { x, y, width, height }) {
  /** @type {(stream: Stream) => number} */
  const leadOf = ({ size }) => Math.imul(x + y * width, size);
  /** @type {(stream: Stream, address: number) => void} */
  const bind = (stream, address) =>
    run.bind(stream, [address - leadOf(stream), stream.size, width * stream.size, 0]);
  return {
    /**
     * @param {Stream[]} streams
     * @param {Map<Field, ArrayLike<unknown>>} values
     */
    feed(streams, values) {
      for (const stream of streams.filter(({ fields }) => fields.some((field) => values.has(field)))) {
        bind(stream, run.write(stream, values, width * height, leadOf(stream)).address);
      }
    },

    /**
     * Returns the function that reads them afterwards.
     * @param {Stream[]} streams
     */
    collect(streams) {
      const ranges = streams.map((stream) => run.allocate(stream, width * height, leadOf(stream)));
      streams.forEach((stream, index) => bind(stream, ranges[index].address));
      return () => Object.fromEntries(streams.flatMap((stream, index) => run.read(stream, ranges[index])));
    },
  };
}

/**
 * @param {Stage} stage
 * @param {Run} run
 * @param {Arrays} given
 * @param {VertexOptions} options
 */
export function runVertices({ entry, inputs, outputs }, run, given, options) {
  checkKeys("runVertices", "option", options, ["count", "firstVertex", "instance"]);
  const values = matchInputs(inputs, given);
  const counts = [...values].map(([field, items]) => Math.ceil(items.length / field.count));
  if (options.count === undefined && !counts.length) {
    throw new ShaderError("without inputs, the number of vertices must be stated");
  }
  const count = wholeNumber("count", options.count ?? Math.max(...counts), 0, MOST_INVOCATIONS);
  const first = wholeNumber("firstVertex", options.firstVertex ?? 0, 0, MOST_INVOCATIONS - count);
  const instance = wholeNumber("instance", options.instance ?? 0, 0, MOST_INVOCATIONS);

  const arrays = arraysOver(run, { x: first, y: 0, width: count, height: 1 });
  arrays.feed(inputs, values);
  const results = arrays.collect(outputs);
  for (let done = 0; done < count; done += INVOCATIONS_IN_CALL) {
    entry(first + done, Math.min(INVOCATIONS_IN_CALL, count - done), instance);
  }
  return results();
}

/**
 * Calls `work` for bands of rows that split no quad.
 * @param {Rectangle} rectangle
 * @param {(y: number, height: number) => void} work
 */
export function eachBand({ y, width, height }, work) {
  const step = 2 * Math.ceil(INVOCATIONS_IN_CALL / 2 / width);
  for (let start = y, end; start < y + height; start = end) {
    end = Math.min((start & ~1) + step, y + height);
    work(start, end - start);
  }
}

/**
 * Runs a rectangle whose inputs are bound.
 * @param {Stage} stage
 * @param {Run} run
 * @param {Rectangle} rectangle
 * @param {Stream[]} outputs
 */
export function shade({ description, entry }, run, rectangle, outputs) {
  const arrays = arraysOver(run, rectangle);
  const [results, coverage] = [arrays.collect(outputs), arrays.collect([coverageOf(description, "output")])];
  eachBand(rectangle, (y, height) => entry(rectangle.x, y, rectangle.width, height));
  const written = /** @type {Uint32Array} */ (coverage().covered);
  return { outputs: results(), kept: Uint8Array.from(written, (word) => (word ? 1 : 0)) };
}

/**
 * @param {Stage} stage
 * @param {Run} run
 * @param {Arrays} given
 * @param {FragmentOptions} options
 */
export function runFragments(stage, run, given, options) {
  checkKeys("runFragments", "option", options, ["x", "y", "width", "height", "covered"]);
  const { x = 0, y = 0, width = 1, height = 1, covered } = options;
  const rectangle = {
    x: wholeNumber("x", x, 0, LARGEST_SIDE),
    y: wholeNumber("y", y, 0, LARGEST_SIDE),
    width: wholeNumber("width", width, 1, LARGEST_SIDE),
    height: wholeNumber("height", height, 1, LARGEST_SIDE),
  };
  const arrays = arraysOver(run, rectangle);
  arrays.feed(stage.inputs, matchInputs(stage.inputs, given));
  if (covered !== undefined) {
    const coverage = coverageOf(stage.description, "input");
    arrays.feed([coverage], new Map([[coverage.fields[0], isList(covered) ? covered : [covered]]]));
  }
  return shade(stage, run, rectangle, stage.outputs);
}
