#!/usr/bin/env node
// Runs shale's WebAssembly from the commands of tests/vkrun, through the library in js/.

import { Job } from "./job.mjs";

/** A command is "NAME COUNT ARGUMENT... SIZE\n" and then a payload of that size. */
async function* readCommands(stream) {
  let pending = Buffer.alloc(0);
  for await (const chunk of stream) {
    pending = Buffer.concat([pending, chunk]);
    for (let newline; (newline = pending.indexOf("\n")) >= 0;) {
      const [name, , ...words] = pending.toString("latin1", 0, newline).split(" ");
      const end = newline + 1 + Number(words.pop());
      if (end > pending.length) break;
      yield { name, numbers: words.map(Number), payload: new Uint8Array(pending.subarray(newline + 1, end)) };
      pending = pending.subarray(end);
    }
  }
}

async function answer(commands) {
  const job = new Job();
  try {
    for (const { name, numbers, payload } of commands) await job.obey(name, numbers, payload);
  } catch (error) {
    const text = error.name === "ShaderError" ? error.message : error.stack.split("\n", 3).join("");
    return `failed: ${text.replace(/\s+/g, " ")}\n`;
  }
  const parts = job.answers.flatMap((bytes) => [Buffer.from(`${bytes.length}\n`), bytes]);
  return Buffer.concat([...parts, Buffer.from("end\n")]);
}

let commands = [];
for await (const command of readCommands(process.stdin)) {
  if (command.name !== "end") commands.push(command);
  else {
    process.stdout.write(await answer(commands));
    commands = [];
  }
}
