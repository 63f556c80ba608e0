// Joins the page's parts: each edit is stored and compiled, and the answer shown.

import { SourceEditor } from "./editor.mjs";
import { EXAMPLES, changeFile, hasUnsaved, readFile, recall, remember } from "./files.mjs";
import { byId, element } from "./page.mjs";
import { Picture } from "./picture.mjs";
import { Remote } from "./remote.mjs";
import { Results } from "./results.mjs";
import { MENUS, applies, optionsOf } from "./settings.mjs";

/** @import {Diagnostic} from "../js/shale.d.ts" */
/** @import {Answer, Request} from "./compiling.mjs" */
/** @import {Settings} from "./settings.mjs" */

const TYPING_PAUSE_MILLISECONDS = 150;
const COMPILE_SECONDS = 60;

const fileMenu = byId("file", HTMLSelectElement);
const controls = /** @type {(keyof Settings)[]} */ ([...Object.keys(MENUS), "entryPoint"]).map((key) => ({
  key,
  control: /** @type {HTMLSelectElement | HTMLInputElement} */ (byId(key)),
}));
const compiler = new Remote("compiling.js");
const picture = new Picture();
const results = new Results();
const editor = new SourceEditor(byId("source"), (text) => change({ text }, TYPING_PAUSE_MILLISECONDS));

let timer = 0;
let edition = 0;
let compiling = Promise.resolve();

/**
 * @param {Partial<import("./files.mjs").File>} changes
 * @param {number} [delay]
 */
function change(changes, delay) {
  changeFile(fileMenu.value, changes);
  byId("unsaved").hidden = !hasUnsaved();
  compileSoon(delay);
}

/** Only the latest edition is compiled, and only its answer shown. */
function compileSoon(delay = 0) {
  const wanted = ++edition;
  document.body.ariaBusy = "true";
  const compile = async () => {
    if (wanted !== edition) return;
    const name = fileMenu.value;
    const texts = new Map([...EXAMPLES.keys()].map((other) => [other, readFile(other).text]));
    const request = { name, texts, options: optionsOf(readFile(name)) };
    const answer = await compiler.call("build", request, COMPILE_SECONDS).catch(({ message }) => ({
      diagnostics: [{ file: name, line: 0, column: 0, severity: "error", name: "playground", message }],
    }));
    if (wanted === edition) showAnswer(request, answer);
  };
  clearTimeout(timer);
  timer = window.setTimeout(() => (compiling = compiling.then(compile).catch(reportError)), delay);
}

/**
 * @param {Request} request
 * @param {Answer} answer
 */
function showAnswer(request, answer) {
  const { diagnostics, program, outputs } = answer;
  editor.underline(diagnostics.filter(({ file, line }) => file === request.name && line));
  byId("problems").replaceChildren(...diagnostics.map(problemItem));
  const count = (/** @type {string} */ severity) => {
    const { length } = diagnostics.filter((diagnostic) => diagnostic.severity === severity);
    return length ? [`${length} ${severity}${length > 1 ? "s" : ""}`] : [];
  };
  byId("verdict").textContent = [...count("error"), ...count("warning")].join(", ") || "No problems";
  byId("verdict").className = diagnostics.length ? (outputs ? "warning" : "error") : "fine";
  results.show(request, answer);
  if (program) picture.show(program);
  else if (outputs) picture.stop("There is nothing to draw.");
  document.body.ariaBusy = "false";
}

/** @param {Diagnostic} diagnostic */
function problemItem(diagnostic) {
  const { file, line, column, severity, message } = diagnostic;
  const onclick = () => {
    if (file !== fileMenu.value && EXAMPLES.has(file)) openFile(file);
    editor.goTo(diagnostic);
  };
  const place = element("span", { className: "place" }, line ? `${file}:${line}:${column}` : file);
  const kind = element("span", { className: severity }, severity);
  return element("li", {}, element("button", { onclick }, place, " ", kind, " ", message));
}

function showSettings() {
  const file = readFile(fileMenu.value);
  for (const { key, control } of controls) {
    control.value = file[key];
    /** @type {HTMLElement} */ (control.parentElement).hidden = !applies(file, key);
  }
  editor.syntax = file.language === "hlsl" || file.language === "wat" ? file.language : "glsl";
}

/** @param {string} name */
function openFile(name) {
  remember("file", (fileMenu.value = name));
  editor.open(readFile(name).text);
  showSettings();
  results.clear();
  picture.stop("The picture appears when the source compiles.");
  picture.rewind();
  compileSoon();
}

fileMenu.append(...[...EXAMPLES.keys()].map((name) => new Option(name)));
for (const [key, choices] of Object.entries(MENUS))
  byId(key).append(...[...choices].map(([value, { label }]) => new Option(label, value)));

fileMenu.onchange = () => openFile(fileMenu.value);
for (const { key, control } of controls)
  control.addEventListener(key in MENUS ? "change" : "input", () => {
    change({ [key]: control.value });
    showSettings();
  });
byId("reset").onclick = () => {
  const example = EXAMPLES.get(fileMenu.value);
  if (!example) return;
  editor.replace(example.text);
  change(example);
  showSettings();
};
// Another tab has changed a file. Without this, the next key here would overwrite its work.
onstorage = ({ key }) => {
  if (key === `shale:${fileMenu.value}:text`) editor.replace(readFile(fileMenu.value).text, true);
  showSettings();
  compileSoon(TYPING_PAUSE_MILLISECONDS);
};

const last = recall("file") ?? "";
openFile(EXAMPLES.has(last) ? last : fileMenu.value);
