// Runs the job in the working folder as WebAssembly, and prints each frame's CPU seconds. See ../on_cpu.py.

import { readFileSync, writeFileSync } from "node:fs";

import { loadShader } from "../../js/index.mjs";

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const job = JSON.parse(readFileSync("job.json", "utf8"));
const input = readFileSync("input");
const [width, height] = job.size;

const times = [cpuSeconds()];
const shader = await loadShader(readFileSync("shader.wasm"));
shader.set(job.uniforms);
if (job.texture) shader.setTexture("picture", { width: job.texture[0], height: job.texture[1], data: input });
if (job.groups) {
  shader.setBuffer("Options", input);
  shader.setBuffer("Prices", 4 * job.groups);
}

function frame() {
  if (!job.groups) return shader.render({ width, height, origin: "top-left" }).data;
  shader.dispatch(job.groups, 1, 1);
  return shader.readBuffer("Prices", Float32Array);
}

let output = frame();
times.push(cpuSeconds());
while (times.length <= job.frames) {
  output = frame();
  times.push(cpuSeconds());
}
writeFileSync("output", output);
console.log(JSON.stringify(times.slice(1).map((time, index) => time - times[index])));
