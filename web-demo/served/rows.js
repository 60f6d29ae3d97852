// A list whose rows are looked at again and again. A row that has not changed is left alone, with any focus in it.

import { el } from "../components/dom.js";

/** @template {{ id: string }} Item */
export class Rows {
  /** @type {Map<string, HTMLElement>} */
  #built = new Map();
  #build;

  /**
   * @param {string} label
   * @param {(item: Item) => import("../components/dom.js").Child[]} build
   */
  constructor(label, build) {
    this.element = el("ul", { class: "rows panel", "aria-label": label, hidden: true });
    this.#build = build;
  }

  /** @param {Item[]} items */
  show(items) {
    const keyed = items.map((item) => /** @type {const} */ ([JSON.stringify(item), item]));
    const rows = new Map(keyed.map(([key, item]) => [key, this.#built.get(key) ?? el("li", {}, ...this.#build(item))]));
    for (const [key, row] of this.#built) if (!rows.has(key)) row.remove();
    [...rows.values()].forEach((row, at) => {
      if (this.element.children[at] !== row) this.element.insertBefore(row, this.element.children[at] ?? null);
    });
    this.#built = rows;
    this.element.hidden = items.length === 0;
  }
}
