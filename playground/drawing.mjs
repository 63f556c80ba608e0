// The worker that draws.

import { cpuPainter } from "./cpu.mjs";
import { gpuPainter } from "./gpu.mjs";
import { serve } from "./remote.mjs";

/** @type {import("./scene.mjs").Painter} */
let painter;

serve({
  /** @param {string | Uint8Array} code */
  async load(code) {
    painter = typeof code === "string" ? gpuPainter(code) : await cpuPainter(code);
    return painter.isAnimated;
  },
  draw: (frame) => painter.draw(frame),
});
