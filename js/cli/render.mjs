// Renders on this thread and, once that proves to be slow, on workers too.

import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";

import { renderBand, shareBands, shareFinished } from "./bands.mjs";

/** @import { RenderOptions, Shader } from "../shale.d.ts" */
/** @import { Setting } from "./settings.mjs" */

// A worker takes about this long to start.
const MILLISECONDS_ALONE = 40;
const MILLISECONDS_SILENT = 1000;

/** Rewrites one line on a terminal. Elsewhere it writes a line for each tenth. */
class Progress {
  #start = performance.now();
  #shown = -1;

  get elapsed() {
    return performance.now() - this.#start;
  }

  /** @param {number} share */
  show(share) {
    const { isTTY } = process.stderr;
    const step = Math.floor(share * (isTTY ? 100 : 10));
    if (this.elapsed < MILLISECONDS_SILENT || step === this.#shown || (share === 1 && this.#shown < 0))
      return;
    this.#shown = step;
    const seconds = Math.ceil((this.elapsed * (1 / share - 1)) / 1000);
    const text = `shale-run: rendering, ${Math.floor(100 * share)}%${share < 1 ? `, about ${seconds} s left` : ""}`;
    process.stderr.write(isTTY ? `\r\x1b[K${share < 1 ? text : ""}` : `${text}\n`);
  }
}

/**
 * @param {Shader} shader One to which the settings have been applied.
 * @param {Setting[]} settings
 * @param {RenderOptions} options
 * @param {{threads: number, quiet: boolean}} manner
 */
export async function renderOnThreads(shader, settings, options, { threads, quiet }) {
  shader.render({ ...options, rows: { first: 0, count: 0 } }); // Checks the options.
  const bands = shareBands(options);
  const progress = new Progress();
  /** @type {Worker[]} */
  const workers = [];
  try {
    await new Promise((resolve, reject) => {
      const report = () => {
        const share = shareFinished(bands);
        if (!quiet) progress.show(share);
        if (share === 1) resolve(null);
      };
      const startWorker = () => {
        const workerData = { compiled: shader.compiled, settings, bands };
        const worker = new Worker(new URL("worker.mjs", import.meta.url), { workerData });
        workers.push(worker.on("message", report).on("error", reject));
      };
      const work = async () => {
        while (renderBand(shader, bands)) {
          report();
          const worthStarting = (progress.elapsed * (1 / shareFinished(bands) - 1)) / MILLISECONDS_ALONE;
          const wanted = Math.min(threads, worthStarting, options.height / bands.rows) - 1;
          while (progress.elapsed > MILLISECONDS_ALONE && workers.length + 1 <= wanted) startWorker();
          await setImmediate();
        }
      };
      work().catch(reject);
    });
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return { width: options.width, height: options.height, data: bands.pixels };
}
