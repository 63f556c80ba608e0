// Draws a fragment shader over a whole picture.

import { checkKeys, oneOf, unknownName, wholeNumber } from "./checks.mjs";
import { ShaderError } from "./error.mjs";
import { SCALARS, checkScalar } from "./scalars.mjs";
import { INVOCATIONS_IN_CALL, LARGEST_SIDE, eachBand, shade } from "./stages.mjs";
import { matchInputs, nameOf, startOf, wrongCount } from "./streams.mjs";

/** @import { RenderOptions } from "../shale.d.ts" */
/** @import { Rectangle, Stage } from "./stages.mjs" */
/** @import { Field, Run, Stream } from "./streams.mjs" */

const OPTIONS = ["width", "height", "format", "origin", "inputs", "output", "rows"];
const UNIT_SQUARE = [0, 0, 1, 0, 0, 1];
const RGBA8 = 1;
const MOST_PIXELS = 2 ** 28;

/**
 * The value at the origin and its slopes, from the values at three corners or from a constant.
 * @param {Field} field
 * @param {ArrayLike<unknown>} values
 * @param {{width: number, height: number, isMirrored: boolean}} picture
 */
function planeOf(field, values, { width, height, isMirrored }) {
  const { count, scalar } = field;
  const items = Array.from(values);
  items.forEach((item) => checkScalar(field, scalar, item));
  if (items.length === count) return [...items, ...Array(2 * count).fill(0)];
  const mayVary = scalar === SCALARS.float32;
  if (!mayVary || items.length !== 3 * count) {
    throw wrongCount(field, values, mayVary ? `, or ${3 * count} for three corners` : "");
  }
  const [origin, across, up] = [0, 1, 2].map((i) => items.slice(i * count, (i + 1) * count).map(Number));
  const [start, end] = isMirrored ? [up, origin] : [origin, up];
  const dx = across.map((value, i) => (value - origin[i]) / width);
  return [...start, ...dx, ...end.map((value, i) => (value - start[i]) / height)];
}

/**
 * The outputs that share the location of the one that is named, or else the lowest.
 * @param {Stream[]} outputs
 * @param {string | undefined} name
 */
function colorOutputs(outputs, name) {
  const located = outputs.filter(({ isBuiltin }) => !isBuiltin);
  /** @type {(stream: Stream) => number} */
  const rank = ({ variable }) => 2 * (variable.location ?? 0) + (variable.index ?? 0);
  located.sort((a, b) => rank(a) - rank(b));
  const names = located.map(({ variable }) => nameOf(variable));
  const chosen = located[name === undefined ? 0 : names.indexOf(name)];
  if (!chosen) {
    throw name === undefined
      ? new ShaderError("the shader has no colour output")
      : unknownName("the shader", "output", name, names);
  }
  if (!chosen.variable.scalar?.startsWith("float")) {
    const { variable } = chosen;
    throw new ShaderError(
      `a picture needs floats, and '${nameOf(variable)}' is ${variable.type}; use runFragments`,
    );
  }
  return located.filter((stream) => rank(stream) === rank(chosen));
}

/**
 * The usual case, in which the module writes the bytes itself.
 * @param {Stage} stage
 * @param {Run} run
 * @param {Rectangle} area
 * @param {Stream} output
 * @param {(y: number) => Uint8ClampedArray | Float32Array} rowAt
 */
function drawBytes({ heap, entry }, run, area, output, rowAt) {
  const rowSize = 4 * area.width;
  const band = run.allocate({ ...output, size: 4 }, INVOCATIONS_IN_CALL + 2 * area.width);
  eachBand(area, (y, height) => {
    const address = startOf(band.address, y * rowSize);
    const bytes = heap.bytes({ address, size: height * rowSize }).fill(0);
    run.bind(output, [address - y * rowSize, 4, rowSize, RGBA8]);
    entry(0, y, area.width, height);
    for (let row = 0; row < height; row++)
      rowAt(y + row).set(bytes.subarray(row * rowSize, (row + 1) * rowSize));
  });
}

/**
 * @param {Stage} stage
 * @param {Run} run
 * @param {Rectangle} area
 * @param {Stream[]} colors
 * @param {(y: number) => Uint8ClampedArray | Float32Array} rowAt
 * @param {number} scale
 */
function drawFloats(stage, run, area, colors, rowAt, scale) {
  const { outputs, kept } = shade(stage, run, area, colors);
  for (let y = 0, pixel = 0; y < area.height; y++) {
    const row = rowAt(area.y + y);
    for (let x = 0; x < area.width; x++, pixel++) {
      if (!kept[pixel]) continue;
      row[4 * x + 3] = scale;
      for (const { variable, fields } of colors) {
        const { rows = 1, component = 0 } = variable;
        const [{ name, count }] = fields;
        for (let i = 0; i < rows; i++)
          row[4 * x + component + i] = scale * Number(outputs[name][pixel * count + i]);
      }
    }
  }
}

/**
 * @param {Stage} stage
 * @param {Run} run
 * @param {RenderOptions} options
 */
export function render(stage, run, options) {
  checkKeys("render", "option", options, OPTIONS);
  const width = wholeNumber("the width", options.width, 1, LARGEST_SIDE);
  const height = wholeNumber("the height", options.height, 1, LARGEST_SIDE);
  wholeNumber("the number of pixels", width * height, 1, MOST_PIXELS);
  const isBytes = oneOf("format", options.format, ["rgba8", "rgba32f"]) === "rgba8";
  const startsAtBottom = oneOf("origin", options.origin, ["bottom-left", "top-left"]) === "bottom-left";
  const { rows = { first: 0, count: height }, inputs = {} } = options;
  checkKeys("rows", "key", rows, ["first", "count"]);
  const first = wholeNumber("rows.first", rows.first, 0, height);
  const count = wholeNumber("rows.count", rows.count, 0, height - first);
  const colors = colorOutputs(stage.outputs, options.output);

  // `layout(origin_upper_left)` turns gl_FragCoord over, and leaves the inputs alone.
  const isMirrored = startsAtBottom && Boolean(stage.description.origin_upper_left);
  const values = matchInputs(stage.inputs, inputs, ({ type }) => type === "vec2" && UNIT_SQUARE);
  values.forEach((items, field) => values.set(field, planeOf(field, items, { width, height, isMirrored })));
  for (const stream of stage.inputs.filter(({ fields }) => fields.some((field) => values.has(field)))) {
    const { address } = run.write(stream, values, 3);
    run.bind(stream, [address, 0, 0, address + stream.size]);
  }

  const data = new (isBytes ? Uint8ClampedArray : Float32Array)(4 * width * count);
  const countsUp = startsAtBottom && !isMirrored;
  const area = { x: 0, y: countsUp ? height - first - count : first, width, height: count };
  const rowAt = (/** @type {number} */ y) => {
    const row = (countsUp ? height - 1 - y : y) - first;
    return data.subarray(4 * width * row, 4 * width * (row + 1));
  };
  const { scalar, component, rows: channels } = colors[0].variable;
  const isSimple =
    colors.length === 1 && scalar === "float32" && !component && colors[0].fields[0].count === channels;
  if (isBytes && isSimple) drawBytes(stage, run, area, colors[0], rowAt);
  else drawFloats(stage, run, area, colors, rowAt, isBytes ? 255 : 1);
  return { width, height: count, data };
}
