// Reads the command line. It opens no file.

import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";

import { oneOf, wholeNumber } from "../lib/checks.mjs";
import { CommandError } from "./error.mjs";

/** @import { Value } from "../shale.d.ts" */
/** @typedef {NonNullable<ReturnType<typeof readArguments>>} Command */

export const HELP = `Usage: shale-run FILE [options]

Runs a shader on the CPU. FILE is GLSL or HLSL source, or what shale has compiled to WebAssembly.

  shale-run toy.frag -o out.png
  shale toy.frag -O -o toy.wasm
  shale-run toy.wasm --size 640x360 --set time=1.5 --texture albedo=in.png -o out.png

Any shader:
  --set NAME=VALUES        Set a uniform or a member of a block: 1.5, 640,360, true, or JSON.
  --texture NAME=FILE.png  Set a texture or an image. NAME=zeros:WxH makes a blank one.
  --sampler NAME=WORDS     Any of linear (default), nearest; clamp (default), repeat, mirror; mipmaps.
  --buffer NAME=FILE       Fill a block with a file's bytes. NAME=zeros:N gives it N bytes of zeros.
  --origin CORNER          Where coordinates start in pictures: bottom-left (default) or top-left.
  --print NAME             Afterwards, print a block or a member as JSON.
  --save NAME=FILE         Afterwards, write a block's bytes, or an image as PNG.
  --call 'NAME(VALUES)'    Only call a function that was compiled with --export, and print its result.
  --info                   Only list what the shader takes.

A fragment shader:
  -o, --output FILE.png    The picture, in 8-bit RGBA. '-' is standard output.
  --size WIDTHxHEIGHT      Default: 640x360.
  --input NAME=VALUES      A constant, or the values at the origin, across the width and across the height.
                           A vec2 runs from 0 to 1 by default.
  -j, --threads N          Default: the cores.
  -q, --quiet              Show no progress.

A compute shader:
  --dispatch X[,Y[,Z]]     Workgroups. Default: 1.

A vertex shader, whose outputs are printed as JSON:
  --input NAME=VALUES      An attribute, vertex after vertex.
  --vertices N             Default: as many as the attributes hold.

Source, which is optimized for speed:
  -I, --include DIR        Look for included and imported files there too.
  -D, --define NAME=VALUE  Define a macro.
  --specialize NAME=VALUE  Fix a specialization constant.
  --stage vert|frag|comp   Default: by the file's name; of a module, its fragment stage.
  -x, --language LANGUAGE  glsl or hlsl. Default: by the file's name.
  --dialect DIALECT        vulkan, gl, webgl1 or webgl2. Default: by #version.
  --entry-point NAME       The function of HLSL to run. Default: main.
  --hlsl-profile PROFILE   Such as ps_5_0.

Exit status: 0 success, 1 the shader was refused, 2 wrong usage or a file that cannot be read or written.
`;

const SOURCE_OPTIONS = /** @type {const} */ ({
  include: { type: "string", multiple: true, short: "I" },
  define: { type: "string", multiple: true, short: "D" },
  specialize: { type: "string", multiple: true },
  stage: { type: "string" },
  language: { type: "string", short: "x" },
  dialect: { type: "string" },
  "entry-point": { type: "string" },
  "hlsl-profile": { type: "string" },
});

const OPTIONS = /** @type {const} */ ({
  ...SOURCE_OPTIONS,
  set: { type: "string", multiple: true },
  texture: { type: "string", multiple: true },
  sampler: { type: "string", multiple: true },
  buffer: { type: "string", multiple: true },
  input: { type: "string", multiple: true },
  save: { type: "string", multiple: true },
  print: { type: "string", multiple: true },
  origin: { type: "string" },
  call: { type: "string" },
  info: { type: "boolean" },
  output: { type: "string", short: "o" },
  size: { type: "string" },
  threads: { type: "string", short: "j" },
  quiet: { type: "boolean", short: "q" },
  dispatch: { type: "string" },
  vertices: { type: "string" },
  help: { type: "boolean", short: "h" },
});

const TASKS = {
  frag: "a fragment shader",
  comp: "a compute shader",
  vert: "a vertex shader",
  call: "--call",
};
// The options that only some tasks have.
const TASKS_OF = { output: "frag", size: "frag", input: "frag vert", dispatch: "comp", vertices: "vert" };

const WORDS = new Map(
  Object.entries({ true: true, false: false, inf: Infinity, "-inf": -Infinity, nan: NaN }),
);

const JSON_STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g;

/**
 * Whether the text is a whole number that needs a BigInt to keep all its digits.
 * @param {string} text
 */
function isLong(text) {
  return /^-?\d+$/.test(text) && !Number.isSafeInteger(Number(text));
}

/**
 * @param {string} text
 * @param {string} context For the error.
 */
function parseScalar(text, context) {
  const word = text.trim();
  if (isLong(word)) return BigInt(word);
  const value = WORDS.get(word) ?? (word && !Number.isNaN(Number(word)) ? Number(word) : undefined);
  if (value === undefined) throw new CommandError(`${context}: '${word}' is not a number, true or false`);
  return value;
}

/**
 * JSON.parse would round long whole numbers, so they pass through it as strings.
 * @param {string} text
 * @param {string} context
 */
function parseJson(text, context) {
  try {
    const quoted = text.replace(JSON_STRING_OR_NUMBER, (token) => (isLong(token) ? `"${token}"` : token));
    return JSON.parse(quoted, (_, value) =>
      typeof value === "string" && isLong(value) ? BigInt(value) : value,
    );
  } catch (error) {
    throw new CommandError(`${context}: ${/** @type {Error} */ (error).message}`);
  }
}

/**
 * @param {string} text
 * @param {string} context
 * @returns {Value}
 */
function parseValue(text, context) {
  if (/^\s*[[{]/.test(text)) return parseJson(text, context);
  const values = text.split(",").map((word) => parseScalar(word, context));
  return values.length === 1 ? values[0] : values;
}

/**
 * @param {string} option
 * @param {string} form What follows the equals sign.
 * @param {string[]} texts
 * @returns {[string, string][]}
 */
function pairs(option, form, texts = []) {
  return texts.map((text) => {
    const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (!name) throw new CommandError(`--${option} takes NAME=${form}, not '${text}'`);
    return [name, value];
  });
}

/**
 * @param {string} option
 * @param {string[] | undefined} texts
 * @returns {[string, Value][]}
 */
function namedValues(option, texts) {
  return pairs(option, "VALUES", texts).map(([name, text]) => [
    name,
    parseValue(text, `--${option} ${name}`),
  ]);
}

/**
 * The numbers in a text of a certain form.
 * @param {string} text
 * @param {RegExp} form
 * @param {string} expectation
 */
function numbers(text, form, expectation) {
  if (!form.test(text)) throw new CommandError(`${expectation}, not '${text}'`);
  return text.split(/\D/).map(Number);
}

/** @param {string} text */
function parseCall(text) {
  const [, name, list = ""] = /^([^(]+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
  if (!name) throw new CommandError(`--call takes NAME(VALUES), as in 'mix2([1, 2], 0.5)', not '${text}'`);
  return { name, values: /** @type {Value[]} */ (parseJson(`[${list}]`, `--call ${name}`)) };
}

/** @param {string[]} args */
function split(args) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    const [sentence] = /** @type {Error} */ (error).message.split(/\.\s/);
    throw new CommandError(`${sentence[0].toLowerCase()}${sentence.slice(1)}; see --help`);
  }
}

/**
 * Gives nothing for --help.
 * @param {string[]} args
 */
export function readArguments(args) {
  const { values, positionals } = split(args);
  if (values.help) return undefined;
  if (positionals.length !== 1) {
    throw new CommandError(
      `name one shader${positionals.length ? `, not ${positionals.length}` : ""}; see --help`,
    );
  }
  const { size = "640x360", threads = String(availableParallelism()), dispatch = "1", vertices } = values;
  const [width, height] = numbers(size, /^\d+x\d+$/i, "--size takes WIDTHxHEIGHT, as in 640x360");
  return {
    file: positionals[0],
    compiling: /** @type {Pick<typeof values, keyof typeof SOURCE_OPTIONS>} */ (
      Object.fromEntries(Object.entries(values).filter(([option]) => option in SOURCE_OPTIONS))
    ),
    values: namedValues("set", values.set),
    textures: pairs("texture", "FILE.png", values.texture),
    samplers: pairs("sampler", "WORDS", values.sampler),
    buffers: pairs("buffer", "FILE", values.buffer),
    inputs: Object.fromEntries(namedValues("input", values.input)),
    saves: pairs("save", "FILE", values.save),
    print: values.print ?? [],
    origin: oneOf("--origin", values.origin, ["bottom-left", "top-left"]),
    call: values.call === undefined ? undefined : parseCall(values.call),
    info: values.info ?? false,
    output: values.output,
    size: { width, height },
    threads: wholeNumber("--threads", numbers(threads, /^\d+$/, "--threads takes a number")[0], 1, 1024),
    quiet: values.quiet ?? false,
    groups: numbers(dispatch, /^\d+(,\d+){0,2}$/, "--dispatch takes X, X,Y or X,Y,Z"),
    vertices: vertices === undefined ? undefined : numbers(vertices, /^\d+$/, "--vertices takes a number")[0],

    /** @param {keyof typeof TASKS} task */
    checkFits(task) {
      for (const [option, tasks] of Object.entries(TASKS_OF)) {
        if (option in values && !tasks.includes(task)) {
          throw new CommandError(`--${option} does not apply to ${TASKS[task]}`);
        }
      }
    },
  };
}
