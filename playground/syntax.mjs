// Colours for source and output. Types go by their form, so that no list of them has to follow the compiler.

import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { clike } from "@codemirror/legacy-modes/mode/clike";
import { simpleMode } from "@codemirror/legacy-modes/mode/simple-mode";
import { wast } from "@codemirror/legacy-modes/mode/wast";
import { tagHighlighter, tags } from "@lezer/highlight";

/** @param {string} text */
const words = (text) => Object.fromEntries(text.split(/\s+/).map((word) => [word, true]));

const BLOCK_WORDS = "if else for while do switch struct";
const SHARED_WORDS = `${BLOCK_WORDS} case default break continue return discard const in out inout uniform
  precise centroid sample row_major`;

/**
 * @param {string} keywords
 * @param {RegExp} types
 */
function shadingLanguage(keywords, types) {
  const parser = clike({
    name: "shader",
    keywords: words(`${SHARED_WORDS} ${keywords}`),
    blockKeywords: words(BLOCK_WORDS),
    atoms: words("true false"),
    hooks: { "#": (/** @type {any} */ stream) => (stream.match(/^\s*\w*/), "meta") },
  });
  return StreamLanguage.define({
    ...parser,
    token(stream, state) {
      const style = parser.token(stream, state);
      if (style !== "variable" && style !== "def") return style;
      if (types.test(stream.current())) return "type";
      if (/^(gl|SV)_/.test(stream.current())) return "atom";
      return stream.peek() === "(" ? "labelName" : style;
    },
  });
}

export const SYNTAXES = {
  glsl: shadingLanguage(
    `layout attribute varying buffer shared flat smooth noperspective patch invariant precision highp mediump lowp
    readonly writeonly coherent volatile restrict subroutine import virtual override passthrough`,
    /^(void|bool|u?int|float|double|[biud]?vec\d|d?mat\d(x\d)?|[iu]?(sampler|texture|image)([123]D|Cube|Buffer)\w*)$/,
  ),
  hlsl: shadingLanguage(
    `cbuffer tbuffer register packoffset static groupshared typedef template typename namespace enum class
    nointerpolation column_major`,
    /^(void|(bool|u?int|half|float|double)(\d(x\d)?)?|(RW)?(Texture([123]D|Cube)\w*|\w*Buffer)|Sampler\w*State)$/,
  ),
  wat: StreamLanguage.define(wast),
  assembly: StreamLanguage.define(
    simpleMode({
      start: [
        { regex: /;.*/, token: "comment" },
        { regex: /"(?:[^"\\]|\\.)*"/, token: "string" },
        { regex: /[%@][\w.]+/, token: "labelName" },
        { regex: /Op\w+/, token: "keyword" },
        { regex: /-?\d[\w.+-]*/, token: "number" },
        { regex: /\w+/, token: "variable" },
      ],
    }),
  ),
};

export const colours = syntaxHighlighting(
  tagHighlighter([
    { tag: [tags.keyword, tags.meta], class: "keyword" },
    { tag: tags.typeName, class: "type" },
    { tag: [tags.number, tags.atom], class: "constant" },
    { tag: tags.string, class: "string" },
    { tag: tags.labelName, class: "function" },
    { tag: tags.comment, class: "comment" },
  ]),
);
