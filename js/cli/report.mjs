// What shale-run prints.

/** @import { Shader } from "../shale.d.ts" */

/**
 * Like JSON.stringify, with typed arrays, all digits of 64-bit integers, and the reflection's "inf" and "nan".
 * @param {unknown} value
 * @returns {string}
 */
export function toJson(value) {
  if (typeof value === "number" && !Number.isFinite(value)) {
    return Number.isNaN(value) ? '"nan"' : value > 0 ? '"inf"' : '"-inf"';
  }
  if (typeof value !== "object" || value === null) return String(value);
  if (Symbol.iterator in value) return `[${Array.from(/** @type {unknown[]} */ (value), toJson).join(", ")}]`;
  return `{${Object.entries(value)
    .map(([key, each]) => `${JSON.stringify(key)}: ${toJson(each)}`)
    .join(", ")}}`;
}

/** @param {Shader} shader */
export function describeInterface({ stage, inputs, outputs, uniforms, functions, reflection }) {
  const [{ workgroup_size, call_block }] = reflection.stages;
  const resources = reflection.resources.filter(
    ({ name, kind }) => name !== call_block && !/uniform_buffer|push_constant/.test(kind),
  );
  const groups = {
    input: inputs,
    output: outputs,
    uniform: uniforms,
    resource: resources,
    function: functions,
  };
  const lines = Object.entries(groups).flatMap(([what, items]) =>
    items.map(({ name, type }) => `${what.padEnd(10)}${name}: ${type}\n`),
  );
  const workgroup = workgroup_size ? `, in workgroups of ${workgroup_size.join("x")}` : "";
  return (stage ? `${"stage".padEnd(10)}${stage}${workgroup}\n` : "") + lines.join("");
}
