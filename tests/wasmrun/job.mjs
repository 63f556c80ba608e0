// The state that commands build. tests/vkrun/main.c lists their arguments.

import { loadShader } from "../../js/index.mjs";
import { draw, drawInLanes } from "./draw.mjs";
import { FORMATS, withResources } from "./resources.mjs";

const VIEWS = ["1D", "2D", "3D", "Cube", "1DArray", "2DArray", "CubeArray"];
const COMPARISONS = "never less equal less-equal greater not-equal greater-equal always".split(" ");

const textOf = (bytes) => new TextDecoder().decode(bytes);

const COMMANDS = {
  async shader(job, _, code) {
    const shader = await loadShader(code);
    job.shaders[shader.stage] = shader;
  },
  buffer(job, [format], bytes) {
    job.resources.push({ bytes, format: FORMATS[format] });
  },
  image(job, [view, format, , width, height, depth, layers, levels, samples], bytes) {
    const shape = { width, height, depth, layers, levels, samples };
    job.resources.push({ bytes, format: FORMATS[format], view: VIEWS[view], shape });
  },
  sampler(job, [linear, addressMode, compare]) {
    const [filter, wrap] = [linear ? "linear" : "nearest", addressMode ? "clamp" : "repeat"];
    job.resources.push({ state: { filter, wrap, compare: COMPARISONS[compare] } });
  },
  write(job, [buffer], bytes) {
    job.resources[buffer].bytes.set(bytes);
  },
  bind(job, [set, binding, element, , resource, sampler]) {
    const bound = { resource: job.resources[resource], state: job.resources[sampler].state };
    job.bindings.set(`${set}.${binding}[${element}]`, bound);
  },
  push(job, [buffer]) {
    job.bindings.set("push", { resource: job.resources[buffer] });
  },
  attribute(job, [location, format, , buffer]) {
    job.attributes[location] = { bytes: job.resources[buffer].bytes, format: FORMATS[format] };
  },
  color(job, [image]) {
    job.colors.push(job.resources[image]);
  },
  depth(job, [image]) {
    job.depth = job.resources[image];
  },
  input() {},
  raster(job, [compare], boxes) {
    const [left, top, width, height] = new Float32Array(boxes.buffer);
    job.raster = { compare, viewport: [left, top + height, width, -height], isClockwise: true };
  },
  dispatch(job, groups) {
    withResources(job, job.shaders.comp, (shader) => shader.dispatch(...groups));
  },
  draw,
  read(job, [resource]) {
    job.answers.push(job.resources[resource].bytes.slice());
  },

  // As in tests/glrun. Once an input has a name, varyings too are matched by name.
  "name-input"(job, [location], name) {
    job.inputLocations.set(textOf(name), location);
  },
  set(job, _, payload) {
    const name = textOf(payload.subarray(0, payload.indexOf(0)));
    const values = new Float64Array(payload.slice(payload.indexOf(0) + 1).buffer);
    for (const shader of Object.values(job.shaders)) if (shader.has(name)) shader.set(name, values);
  },

  // For stages that were compiled apart: the bindings so far are for one [stage] alone, and a fragment input
  // reads from another location.
  "own-bindings"(job, _, stage) {
    job.bindingsByStage[textOf(stage)] = job.bindings;
    job.bindings = new Map();
  },
  "move-input"(job, [own, source]) {
    job.inputMoves.set(own, source);
  },

  // A pixel of the first row [vertex numbers]
  lanes: drawInLanes,
};

export class Job {
  shaders = {};
  resources = [];
  bindings = new Map();
  bindingsByStage = {};
  inputMoves = new Map();
  attributes = [];
  inputLocations = new Map();
  colors = [];
  depth;
  raster = { compare: COMPARISONS.indexOf("less") };
  answers = [];

  obey(name, numbers, payload) {
    if (!Object.hasOwn(COMMANDS, name)) throw new Error(`the runner lacks the command '${name}'`);
    return COMMANDS[name](this, numbers, payload);
  }
}
