// For Node only. includes.d.ts describes it.

import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, sep, normalize } from "node:path";

const LARGEST_FILE = 256 << 20;

/** @type {typeof import("./includes.d.ts").includeFiles} */
export function includeFiles(folders = []) {
  return ({ requested, includer, isSystem }) => {
    const places = isSystem ? folders : [dirname(includer), ...folders];
    for (const path of isAbsolute(requested) ? [requested] : places.map((place) => place + sep + requested)) {
      if (!existsSync(path)) continue;
      const stats = statSync(path);
      if (stats.isDirectory()) continue;
      if (!stats.isFile() || stats.size > LARGEST_FILE) throw new Error("it is not a file of at most 256 MB");
      return { name: normalize(path), source: readFileSync(path) };
    }
    throw new Error("No such file or directory");
  };
}
