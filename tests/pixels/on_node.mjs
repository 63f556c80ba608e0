// Makes the drawings of jobs.json in the working folder, and leaves each in a file named by its number.

import { appendFileSync, readFileSync } from "node:fs";

import { loadShader } from "../../js/index.mjs";

for (const [number, job] of JSON.parse(readFileSync("jobs.json", "utf8")).entries()) {
  const shader = await loadShader(Buffer.from(job.module, "base64"));
  for (const [name, { settings, data }] of Object.entries(job.textures))
    if (shader.has(name)) shader.setTexture(name, { ...settings, data: Buffer.from(data, "base64") });
  const [width, height] = job.size;
  for (const uniforms of job.frames) {
    for (const [name, values] of Object.entries(uniforms))
      if (shader.has(name)) shader.set(name, values.length > 1 ? values : values[0]);
    const picture = shader.render({ width, height, format: "rgba32f", origin: "top-left" });
    appendFileSync(String(number), picture.data);
  }
}
