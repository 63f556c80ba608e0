// The pane with the output and the reflection.

import { OutputViewer } from "./editor.mjs";
import { byId, element } from "./page.mjs";
import { describe } from "./reflection.mjs";
import { OUTPUTS } from "./settings.mjs";

/** @import {Answer, Request} from "./compiling.mjs" */

/** @param {number} size */
const sizeText = (size) => (size < 1000 ? `${size} bytes` : `${(size / 1000).toFixed(1)} kB`);

export class Results {
  #viewer = new OutputViewer(byId("output"));
  #tabs = ["output", "reflection"].map((name) => ({ tab: byId(`${name}-tab`), panel: byId(name) }));

  constructor() {
    for (const [index, { tab }] of this.#tabs.entries()) {
      tab.onclick = () => this.#select(index);
      tab.onkeydown = ({ key }) => {
        if (key === "ArrowLeft" || key === "ArrowRight") this.#select(1 - index);
      };
    }
  }

  /** @param {number} chosen */
  #select(chosen) {
    for (const [index, { tab, panel }] of this.#tabs.entries()) {
      tab.ariaSelected = String(index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
      panel.hidden = index !== chosen;
    }
    this.#tabs[chosen].tab.focus();
  }

  clear() {
    this.#viewer.show("", "glsl");
    byId("reflection").replaceChildren();
    this.#offer([]);
    byId("timing").textContent = "Compiling…";
  }

  /**
   * After a refusal the last output stays, dimmed.
   * @param {Request} request
   * @param {Answer} answer
   */
  show({ name, options }, { outputs, reflection, milliseconds = 0 }) {
    byId("results").classList.toggle("stale", !outputs);
    byId("timing").textContent = outputs
      ? `Compiled in ${Math.max(milliseconds, 0.1).toFixed(1)} ms`
      : "Not compiled";
    if (!outputs) return this.#offer([]);

    const { extension, syntax = "glsl" } = OUTPUTS[options.emit] ?? {};
    const comment = { glsl: "//", hlsl: "//", wat: ";;", assembly: ";" }[syntax];
    const texts = outputs.map(({ stage, text }) =>
      outputs.length > 1 ? `${comment} ${stage}\n${text}` : text,
    );
    this.#viewer.show(texts.join("\n"), syntax);
    byId("reflection").replaceChildren(
      ...(reflection ? describe(reflection) : [element("p", {}, "This target has no reflection.")]),
    );
    const stem = name.replace(/\.\w+$/, "");
    this.#offer(
      outputs.map(({ stage, code }) => new File([code], [stem, stage, extension].filter(Boolean).join("."))),
    );
  }

  /** @param {File[]} files */
  #offer(files) {
    const list = byId("downloads");
    for (const link of list.querySelectorAll("a")) URL.revokeObjectURL(link.href);
    const links = files.map((file) => {
      const properties = {
        href: URL.createObjectURL(file),
        download: file.name,
        title: `Download ${file.name}`,
      };
      return element("a", properties, `↓ ${file.name} `, element("small", {}, sizeText(file.size)));
    });
    list.replaceChildren(...links);
  }
}
