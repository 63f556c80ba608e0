// The worker that compiles.

import { CompileError, loadCompiler } from "../js/compile.mjs";
import { serve } from "./remote.mjs";
import { OUTPUTS } from "./settings.mjs";

/** @import {Compiled, CompileOptions, Diagnostic, Emit, Reflection} from "../js/shale.d.ts" */
/** @import {Program} from "./picture.mjs" */

/** @typedef {{name: string, texts: Map<string, string>, options: CompileOptions & {emit: Emit}}} Request */
/**
 * A refused source has only `diagnostics`, and a `program` if it was the target that refused it.
 * @typedef {object} Answer
 * @property {Diagnostic[]} diagnostics
 * @property {Program} [program]
 * @property {number} [milliseconds]
 * @property {{stage?: string, text: string, code: string | Uint8Array<ArrayBuffer>}[]} [outputs]
 * @property {Reflection} [reflection]
 */

const loading = loadCompiler(new URL("shale.wasm", location.href));

/**
 * @template T
 * @param {() => T} compile
 */
function orRefusal(compile) {
  try {
    return compile();
  } catch (error) {
    if (error instanceof CompileError) return error;
    throw error;
  }
}

/**
 * The stage that makes the picture, for each device; or why it has none.
 * @param {(options: CompileOptions) => Compiled} compile
 * @returns {Program}
 */
function programOf(compile) {
  const code = (/** @type {CompileOptions} */ options) => {
    const result = orRefusal(() => compile({ ...options, targetEnv: undefined, optimization: "speed" }));
    if (result instanceof CompileError)
      return { problem: result.diagnostics.find(({ severity }) => severity === "error")?.message };
    const output = result.outputs.find(({ stage }) => stage === "frag" || stage === "comp");
    return output ? { code: output.code } : { problem: "Fragment and compute shaders have pictures." };
  };
  return {
    gpu: code({ emit: "glsl", glslVersion: "300es" }),
    cpu: code({ emit: "wasm", glslVersion: undefined }),
  };
}

/**
 * The milliseconds of the fastest of a few runs: in the first ones, the browser is still translating the compiler.
 * @param {(options: CompileOptions) => Compiled} compile
 */
function fastestRun(compile) {
  const times = [];
  for (const end = performance.now() + 50; times.length < 10 && performance.now() < end;) {
    const start = performance.now();
    // With the same macros, the compiler would skip checking a module that it has seen.
    compile({ macros: { SHALE_PLAYGROUND_RUN: times.length } });
    times.push(performance.now() - start);
  }
  return Math.min(...times);
}

/**
 * @param {Request} request
 * @returns {Promise<Answer>}
 */
async function build({ name, texts, options }) {
  const compiler = await loading;
  const compile = (/** @type {CompileOptions} */ changes) =>
    compiler.compile(texts.get(name) ?? "", {
      ...options,
      name,
      include: ({ requested }) => texts.get(requested),
      ...changes,
    });
  const isShader = options.language !== "wat" && options.emit !== "nothing";
  const reflect = isShader && options.emit !== "preprocessed";
  const shown = orRefusal(() => compile({ emit: OUTPUTS[options.emit]?.asText ?? options.emit, reflect }));
  if (shown instanceof CompileError) {
    const program = isShader ? programOf(compile) : undefined;
    return {
      diagnostics: shown.diagnostics,
      program: program?.gpu.code || program?.cpu.code ? program : undefined,
    };
  }

  const { outputs } = compile({});
  return {
    milliseconds: fastestRun(compile),
    diagnostics: shown.diagnostics,
    reflection: shown.reflection,
    outputs: outputs.map(({ stage, code }, i) => ({ stage, code, text: String(shown.outputs[i].code) })),
    program: isShader ? programOf(compile) : undefined,
  };
}

serve({ build });
