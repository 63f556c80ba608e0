import type { IncludeCallback } from "./shale.js";

/**
 * For Node: an `include` callback with the rules of the command line's -I. `"name"` is looked for beside the
 * file that includes it and then in `folders`, and `<name>` only in those.
 */
export function includeFiles(folders?: readonly string[]): IncludeCallback;
