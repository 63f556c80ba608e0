// A picture in shared memory, whose bands of rows go to whichever thread is free.

/** @import { RenderOptions, Shader } from "../shale.d.ts" */
/** @typedef {{options: RenderOptions, rows: number, pixels: Uint8ClampedArray, counters: Int32Array}} Bands */

const [NEXT_ROW, FINISHED_ROWS] = [0, 1];
const PIXELS_IN_BAND = 16384;
const LEAST_BANDS = 64;

/**
 * @param {RenderOptions} options
 * @returns {Bands}
 */
export function shareBands(options) {
  const { width, height } = options;
  return {
    options,
    rows: 2 * Math.ceil(Math.min(PIXELS_IN_BAND / width, height / LEAST_BANDS) / 2),
    pixels: new Uint8ClampedArray(new SharedArrayBuffer(4 * width * height)),
    counters: new Int32Array(new SharedArrayBuffer(8)),
  };
}

/**
 * Returns false if no band was left.
 * @param {Shader} shader
 * @param {Bands} bands
 */
export function renderBand(shader, { options, rows, pixels, counters }) {
  const start = Atomics.add(counters, NEXT_ROW, rows);
  if (start >= options.height) return false;
  const count = Math.min(rows, options.height - start);
  // Bands count from the origin, as quads do, so that no quad is shaded twice.
  const first = options.origin === "top-left" ? start : options.height - start - count;
  pixels.set(shader.render({ ...options, rows: { first, count } }).data, 4 * options.width * first);
  Atomics.add(counters, FINISHED_ROWS, count);
  return true;
}

/**
 * From 0 to 1.
 * @param {Bands} bands
 */
export function shareFinished({ options, counters }) {
  return Atomics.load(counters, FINISHED_ROWS) / options.height;
}
