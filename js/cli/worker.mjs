// A thread of render.mjs.

import { parentPort, workerData } from "node:worker_threads";

import { loadShader } from "../index.mjs";
import { renderBand } from "./bands.mjs";
import { applySettings } from "./settings.mjs";

const shader = await loadShader(workerData.compiled);
applySettings(shader, workerData.settings);
while (renderBand(shader, workerData.bands)) parentPort?.postMessage("finished a band");
