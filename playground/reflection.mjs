// The reflection as tables.

import { element } from "./page.mjs";

/** @import {Reflection, Variable} from "../js/shale.d.ts" */

/** The keys that say where something is, or what else it is. */
const DETAILS = /** @type {const} */ ([
  "kind",
  "set",
  "binding",
  "location",
  "semantic",
  "id",
  "offset",
  "size",
  "array_stride",
  "format",
  "default",
]);
/** Structs that hold structs can have very many members. The JSON has them all. */
const MOST_ROWS = 500;

/**
 * @param {(Variable & Partial<Record<(typeof DETAILS)[number], unknown>>)[]} variables
 * @returns {Generator<HTMLElement>}
 */
function* rows(variables, depth = 0) {
  for (const variable of variables) {
    const details = DETAILS.filter((key) => (variable[key] ?? null) !== null).map((key) =>
      (key === "kind" ? String(variable[key]) : `${key} ${variable[key]}`).replaceAll(
        "_",
        key === "semantic" ? "_" : " ",
      ),
    );
    const name = element("th", { scope: "row" }, variable.name);
    name.style.setProperty("--depth", String(depth));
    yield element(
      "tr",
      {},
      name,
      element("td", { className: "type" }, variable.type),
      element("td", {}, details.join(", ")),
    );
    yield* rows(variable.members ?? [], depth + 1);
  }
}

/**
 * @param {string} title
 * @param {Variable[]} variables
 */
function section(title, variables) {
  if (!variables.length) return [];
  const body = element(
    "tbody",
    {},
    element("tr", {}, element("th", { colSpan: 3, scope: "rowgroup" }, title)),
  );
  for (const row of rows(variables)) {
    if (body.rows.length > MOST_ROWS) {
      body.append(element("tr", {}, element("td", { colSpan: 3 }, "The JSON has the rest.")));
      break;
    }
    body.append(row);
  }
  return [body];
}

/** @param {Reflection} reflection */
export function describe(reflection) {
  const sections = [
    ...section("Resources", reflection.resources),
    ...section("Specialization constants", reflection.specialization_constants),
    ...reflection.stages.flatMap(({ stage, inputs, outputs }) => [
      ...section(`Inputs of ${stage}`, inputs),
      ...section(`Outputs of ${stage}`, outputs),
    ]),
  ];
  const json = element("pre", {}, JSON.stringify(reflection, null, 2));
  return [element("table", {}, ...sections), element("details", {}, element("summary", {}, "As JSON"), json)];
}
