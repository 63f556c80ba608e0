// Usage: calls.mjs FOLDER. Checks each module there by the function of its name.

import { deepEqual, equal, throws } from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { loadShader } from "../../js/index.mjs";

const twoTexels = { width: 2, format: "rgba32f", data: [1, 2, 3, 4, 5, 6, 7, 8], filter: "nearest" };
const plain = (value) =>
  JSON.parse(JSON.stringify(value, (_, part) => (ArrayBuffer.isView(part) ? [...part] : part)));

const checks = {
  "library.frag"(shader, gives) {
    gives(5, "twice(float)", 2.5);
    gives(-6, "twice(int)", -3);
    gives([2, 4], "twice", [1, 2]);
    throws(() => shader.call("twice", 1), /twice\(float\) and twice\(int\)/);
    gives(23, "amplify", 10);
    shader.set("gain", 3);
    gives(34, "amplify", 10);
    gives(1, "count");
    gives(1, "count");
    gives(0xffffffff, "largest");
    gives(1 / 3, "third", 1);
    gives([false, true, false], "flip", [true, false, true]);
    gives([41, 52, 63], "transform", [1, 2, 3, 4, 5, 6], [1, 10]);
    deepEqual(plain(shader.call("turn", [1, 2, 3, 4, 5, 6])).flat(), [1, 4, 2, 5, 3, 6]);
    gives([3, 2, 1], "reverse", [1, 2, 3]);
    gives({ whole: 2, rest: 0.75, total: [12, 20.75] }, "split", 2.75, [10, 20]);
    const ray = { origin: [0, 0, -5], direction: [0, 0, 1] };
    gives({ is_hit: true, distances: [3, 7], cell: [0, -5] }, "intersect", ray, 2);
    gives(
      { is_hit: false, distances: [0, 0], cell: [-1, -1] },
      "intersect",
      { ...ray, origin: [3, 0, -5] },
      2,
    );
    throws(() => shader.call("shade", 0), /palette/);
    shader.setTexture("palette", twoTexels);
    gives([5, 6, 7, 8], "shade", 0.75);
    shader.setTexture("fetch.image", twoTexels);
    gives([1, 2, 3, 4], "fetch", 0);
    gives(1, "clip", 1);
    throws(() => shader.call("clip", -1), /discarded/);
    equal(shader.reflection.stages[0].entry_point, null);
  },
  library(shader, gives) {
    shader.set("gain", 3);
    gives(6, "amplify", 2);
    gives([321, 654], "transform", [1, 2, 3, 4, 5, 6], [1, 10, 100]);
    gives(3, "first_row", [1, 2, 30, 40]);
    throws(() => shader.call("look_up", 0), /palette/);
    shader.setTexture("palette", twoTexels);
    gives([5, 6, 7, 8], "look_up", 1);
    shader.setTexture("fetch.image", twoTexels);
    gives([1, 2, 3, 4], "fetch", 0);
    const color = [1, 2, 3];
    gives({ light: { color, is_on: true }, brightness: 6 }, "toggle", { color, is_on: false });
    gives([0, -1, -2], "color::invert", color);
  },
  "counter.comp"(shader, gives) {
    shader.setBuffer("Counts", 36);
    gives({ total: 7, return: 7 }, "add", 3, 4);
    equal(shader.get("calls"), 1);
    shader.dispatch(1);
    deepEqual([...shader.readBuffer("Counts", Uint32Array)], [9, 17, 16, 15, 14, 13, 12, 11, 10]);
  },
  "stripes.frag"(shader, gives) {
    shader.set("width", 1);
    gives(1, "stripe", 1.5);
    gives(3, "slope", 3);
    deepEqual([...shader.render({ width: 2, height: 1 }).data], [0, 0, 0, 255, 255, 0, 0, 255]);
  },
  "stages.vert"(shader, gives) {
    gives([1, 2, 0, 1], "lift", [1, 2]);
    equal(shader.functions.length, 1);
  },
  "stages.frag"(shader, gives) {
    throws(() => shader.render({ width: 1, height: 1 }), /backdrop/);
    gives(2, "edge", 2);
    equal(shader.functions.length, 1);
  },
  entry(shader, gives) {
    gives([3, 6, 0, 1], "main", { place: [1, 2], size: 3 });
  },
};

const folder = process.argv[2];
for (const file of readdirSync(folder)) {
  const shader = await loadShader(readFileSync(join(folder, file)));
  const gives = (expected, ...call) => deepEqual(plain(shader.call(...call)), expected);
  checks[file.replace(".wasm", "")](shader, gives);
  console.log(file);
}
