// Usage: call.mjs CALLS < MODULE. CALLS is JSON: a list of an export's name and its arguments for each call.

import { readFileSync } from "node:fs";

const { exports } = (await WebAssembly.instantiate(readFileSync(0))).instance;
const results = JSON.parse(process.argv[2]).map(([name, values]) => [exports[name](...values)].flat());
console.log(JSON.stringify(results));
