// dispatch.mjs MODULE CONTENTS GROUPS: runs a compute shader on the block `Data`, and prints the block's bytes.
import { readFileSync } from "node:fs";
import { loadShader } from "../../js/index.mjs";

const [module, contents, groups] = process.argv.slice(2);
const shader = await loadShader(readFileSync(module));
shader.setBuffer("Data", readFileSync(contents));
shader.dispatch(Number(groups));
process.stdout.write(shader.readBuffer("Data"));
