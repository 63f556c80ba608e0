// Reads and writes files and PNG pictures, with errors that name them.

import * as fs from "node:fs";
import { dirname, extname } from "node:path";
import { fileURLToPath } from "node:url";

import { CommandError } from "./error.mjs";

/** @import { Picture } from "../shale.d.ts" */

const PNG_SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const PAETH_FILTER = 4; // Trying all five takes longer than most renders.

/**
 * @param {string} action
 * @param {string} path
 * @param {unknown} error
 */
function fileError(action, path, error) {
  const { message } = /** @type {Error} */ (error);
  return new CommandError(`cannot ${action} '${path}': ${/\b[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message}`);
}

/** @param {string} path "-" is standard input. */
export function readFile(path) {
  try {
    return fs.readFileSync(path === "-" ? 0 : path);
  } catch (error) {
    throw fileError("read", path, error);
  }
}

/**
 * Finds the usual mistakes before the work is done.
 * @param {string} path
 */
export function checkWritable(path) {
  if (path === "-") return;
  try {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /(^|\/)$/.test(path)) throw new Error("it is not the name of a file");
    fs.accessSync(existing ? path : dirname(path), fs.constants.W_OK);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** @param {string} path */
export function isPngName(path) {
  return extname(path).toLowerCase() === ".png";
}

/**
 * A name without an extension, such as /dev/stdout, promises no other format.
 * @param {string} path
 */
export function checkPictureName(path) {
  if (extname(path) && !isPngName(path)) {
    throw new CommandError(`cannot write '${path}': pictures are only written as PNG; end the name in .png`);
  }
}

/**
 * Renames a complete file into place. Signals wait until then, since their handlers cannot interrupt.
 * @param {string} path
 * @param {Uint8Array | string} contents
 * @param {number | undefined} mode
 */
function replaceFile(path, contents, mode) {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    if (!process.listenerCount(signal)) process.once(signal, () => process.kill(process.pid, signal));
  }
  const temporary = `${dirname(path)}/.shale-run-${process.pid}.tmp`;
  try {
    fs.writeFileSync(temporary, contents, { mode });
    fs.renameSync(temporary, path);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/**
 * Writes all of a file or none. "-" is standard output.
 * @param {string} path
 * @param {Uint8Array | string} contents
 */
export async function writeFile(path, contents) {
  try {
    if (path === "-") {
      await new Promise((resolve, reject) => {
        process.stdout
          .on("error", reject)
          .write(contents, (error) => (error ? reject(error) : resolve(null)));
      });
      return;
    }
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) fs.writeFileSync(path, contents);
    else replaceFile(existing ? fs.realpathSync(path) : path, contents, existing?.mode);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** Only pictures need the package, so all else works in a checkout where nothing is installed. */
export async function loadPng() {
  const { PNG } = await import("pngjs").catch(() => {
    const folder = fileURLToPath(new URL("..", import.meta.url));
    throw new CommandError(`pictures need the package pngjs; run 'npm install' in ${folder}`);
  });
  return {
    /**
     * Any kind of PNG, as 8-bit RGBA.
     * @param {string} path
     */
    read(path) {
      const bytes = readFile(path);
      if (!PNG_SIGNATURE.equals(bytes.subarray(0, 8))) throw new CommandError(`'${path}' is not a PNG file`);
      try {
        const { width, height, data } = PNG.sync.read(bytes);
        return { width, height, data };
      } catch (error) {
        throw new CommandError(`'${path}' is a damaged PNG file: ${/** @type {Error} */ (error).message}`);
      }
    },

    /** @param {Picture<Uint8ClampedArray>} picture */
    encode({ width, height, data }) {
      const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
      return PNG.sync.write(Object.assign(new PNG(), { width, height, data: bytes }), {
        filterType: PAETH_FILTER,
      });
    },
  };
}
