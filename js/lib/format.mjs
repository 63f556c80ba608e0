// Reads a compiled shader's description of itself, which docs/wasm.md defines.

import { describe } from "./checks.mjs";
import { ShaderError } from "./error.mjs";

/** @import { Reflection, ShaderSource } from "../shale.d.ts" */

/**
 * @typedef {object} Description
 * @property {number} format
 * @property {"vert" | "frag" | "comp"} stage
 * @property {number} memory_size
 * @property {number[]} resources
 * @property {number[]} inputs
 * @property {number[]} outputs
 * @property {{name: string, direction: string, scalar: string, count: number, binding: number}[]} builtins
 * @property {boolean} [origin_upper_left]
 * @property {Reflection} reflection
 */

/** @typedef {{module: WebAssembly.Module, description: Description}} Compiled */

export const FORMAT_VERSION = 1;

const [WASM_MAGIC, SPIRV_MAGIC] = [0x6d736100, 0x07230203];
const [HEADER_SIZE, DATA_SECTION, PASSIVE] = [8, 11, 1];

/** @param {unknown} source */
async function bytesOf(source) {
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof Response) {
    if (!source.ok) throw new ShaderError(`cannot fetch ${source.url}: status ${source.status}`);
    return new Uint8Array(await source.arrayBuffer());
  }
  throw new ShaderError(`a shader is loaded from its bytes or a Response, not from ${describe(source)}`);
}

/**
 * The text of the first data segment, if that is passive.
 * @param {Uint8Array} bytes A valid module.
 */
function firstSegment(bytes) {
  let at = HEADER_SIZE;
  const number = () => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      value += (bytes[at] & 127) * scale;
      if (bytes[at++] < 128) return value;
    }
  };
  while (at < bytes.length) {
    const [section, size] = [bytes[at++], number()];
    if (section === DATA_SECTION) {
      const length = number() && number() === PASSIVE ? number() : 0;
      return new TextDecoder().decode(bytes.subarray(at, at + length));
    }
    at += size;
  }
  return "";
}

/**
 * @param {string} text
 * @returns {Description}
 */
function parseDescription(text) {
  const [, version] = /^\{\s*"format":\s*(\d+)/.exec(text) ?? [];
  if (!version) throw new ShaderError("this WebAssembly module is not a shader that shale has compiled");
  if (Number(version) !== FORMAT_VERSION) {
    const remedy = Number(version) > FORMAT_VERSION ? "update the library" : "compile the shader again";
    throw new ShaderError(
      `the shader has format ${version} and this library reads ${FORMAT_VERSION}; ${remedy}`,
    );
  }
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new ShaderError("the shader's reflection is damaged", { cause });
  }
}

/**
 * @param {ShaderSource} source
 * @returns {Promise<Compiled>}
 */
export async function readShader(source) {
  if (/** @type {Partial<Compiled>} */ (source)?.module instanceof WebAssembly.Module) {
    return /** @type {Compiled} */ (source);
  }
  const bytes = new Uint8Array(await bytesOf(source));
  const magic = bytes.length < 4 ? 0 : new DataView(bytes.buffer).getUint32(0, true);
  if (magic !== WASM_MAGIC) {
    const what = magic === SPIRV_MAGIC ? "SPIR-V, not WebAssembly" : "not WebAssembly";
    throw new ShaderError(`this is ${what}; compile the shader with --emit=wasm`);
  }
  const module = await WebAssembly.compile(bytes).catch((cause) => {
    throw new ShaderError(`the module is damaged, or this engine lacks SIMD: ${cause.message}`, { cause });
  });
  return { module, description: parseDescription(firstSegment(bytes)) };
}
