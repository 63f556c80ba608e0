// The two CodeMirror views: the source and the output.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";

import { SYNTAXES, colours } from "./syntax.mjs";

/** @import {Diagnostic} from "../js/shale.d.ts" */
/** @import {Syntax} from "./settings.mjs" */

const syntax = new Compartment();

/** @param {string} label */
const basics = (label) => [
  colours,
  highlightSpecialChars(),
  keymap.of([...searchKeymap, ...defaultKeymap]),
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ "aria-label": label }),
];

export class SourceEditor {
  #view;
  #extensions;

  /**
   * @param {HTMLElement} parent
   * @param {(text: string) => void} onEdit
   */
  constructor(parent, onEdit) {
    this.#view = new EditorView({ parent });
    this.#extensions = [
      keymap.of([...closeBracketsKeymap, ...historyKeymap, ...lintKeymap, indentWithTab]),
      basics("Source"),
      [lintGutter(), lineNumbers(), highlightActiveLine(), bracketMatching()],
      [history(), closeBrackets(), indentOnInput(), indentUnit.of("    "), syntax.of([])],
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions[0].annotation(Transaction.remote)) onEdit(state.doc.toString());
      }),
    ];
  }

  /** @param {string} doc */
  open(doc) {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  /**
   * Can be undone. A text from elsewhere does not count as an edit.
   * @param {string} insert
   */
  replace(insert, isFromElsewhere = false) {
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert },
      annotations: [isolateHistory.of("full"), Transaction.remote.of(isFromElsewhere)],
    });
  }

  /** @param {Syntax} name */
  set syntax(name) {
    this.#view.dispatch({ effects: syntax.reconfigure(SYNTAXES[name]) });
  }

  /** @param {Diagnostic[]} diagnostics */
  underline(diagnostics) {
    const marks = diagnostics.map(({ severity, message, name, ...place }) => ({
      ...this.#tokenAt(place),
      severity: severity === "note" ? /** @type {const} */ ("info") : severity,
      source: name,
      message,
    }));
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  /** @param {Diagnostic} diagnostic */
  goTo(diagnostic) {
    this.#view.dispatch({ selection: { anchor: this.#tokenAt(diagnostic).from }, scrollIntoView: true });
    this.#view.focus();
  }

  /**
   * The compiler counts bytes, and the editor UTF-16 units. After #line, a place may lie outside the text.
   * @param {{line: number, column: number}} place
   */
  #tokenAt({ line, column }) {
    const { doc } = this.#view.state;
    const { text, from } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    const before = new TextEncoder().encode(text).subarray(0, Math.max(column - 1, 0));
    const start = new TextDecoder().decode(before).length;
    const token = /^(?:[\w$]+|"[^"]*"|.)?/u.exec(text.slice(start))?.[0] ?? "";
    return { from: from + start, to: from + start + token.length };
  }
}

export class OutputViewer {
  #view;

  /** @param {HTMLElement} parent */
  constructor(parent) {
    const extensions = [basics("Output"), EditorState.readOnly.of(true), syntax.of([])];
    this.#view = new EditorView({ parent, extensions });
  }

  /**
   * @param {string} insert
   * @param {Syntax} name
   */
  show(insert, name) {
    const { scrollTop } = this.#view.scrollDOM;
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert },
      effects: syntax.reconfigure(SYNTAXES[name]),
    });
    this.#view.scrollDOM.scrollTop = scrollTop;
  }
}
