// One page of a PDF or a picture: its image while it is in view, the boxes on it, and what is under the pointer.

import { button, el, sentence } from "./dom.js";

/** @import { PageBox, Span } from "reread" */
/** @import { Mark } from "./marks.js" */

/** @typedef {(page: number, pixelsWide: number, signal: AbortSignal) => Promise<Blob>} Draw */

/** Widths are rounded up to this, so that a little more zoom does not draw the page again. */
const WIDTH_STEP = 400;
const WIDEST = 4000;
/** How far beside a word a finger may land, in pixels. */
const REACH = 8;

export class Sheet {
  /** @type {HTMLImageElement | undefined} */
  #image;
  #boxes = el("div", { class: "rr-boxes" });
  #hover = el("div", { class: "rr-boxes" });
  #leaf = el("div", { class: "rr-leaf" }, this.#boxes, this.#hover);
  #drawnWidth = 0;
  #drawing = new AbortController();
  #draw;
  #onDrawn;

  /**
   * @param {number} number From 1.
   * @param {Draw} draw
   * @param {(ratio: number) => void} onDrawn Gets its width over its height, before that is applied.
   */
  constructor(number, draw, onDrawn) {
    this.number = number;
    this.#draw = draw;
    this.#onDrawn = onDrawn;

    this.element = el("div", { class: "rr-page", "data-page": number }, this.#leaf);
  }

  /** Draws it as sharp as its present size needs. */
  async load() {
    const wanted = this.#leaf.offsetWidth * Math.max(devicePixelRatio, 1.5);
    const width = Math.min(Math.ceil(wanted / WIDTH_STEP) * WIDTH_STEP, WIDEST);
    if (width <= this.#drawnWidth) return;
    this.#drawnWidth = width;
    this.#drawing.abort();
    const { signal } = (this.#drawing = new AbortController());
    this.element.querySelector(".rr-failure")?.remove();
    try {
      const image = el("img", { alt: `Page ${this.number}`, draggable: "false" });
      image.src = URL.createObjectURL(await this.#draw(this.number, width, signal));
      await image.decode().finally(() => URL.revokeObjectURL(image.src));
      signal.throwIfAborted();
      this.#image?.remove();
      this.#leaf.prepend((this.#image = image));
      this.#onDrawn(image.naturalWidth / image.naturalHeight);
    } catch (error) {
      if (signal.aborted) return;
      this.#drawnWidth = 0;
      const cause = `Page ${this.number} cannot be shown. ${sentence(error)} `;
      this.element.append(
        el(
          "p",
          { class: "rr-failure", role: "alert" },
          cause,
          button({}, () => this.load(), "Try again"),
        ),
      );
    }
  }

  /** A long document would not fit in memory. */
  unload() {
    this.#drawing.abort();
    this.#drawnWidth = 0;
    this.#image?.remove();
    this.#image = undefined;
  }

  /** @param {{ mark: Mark, box: PageBox }[]} boxes */
  show(boxes) {
    const attributes = (/** @type {Mark} */ { kind, field }) =>
      field === undefined ? { "data-active": kind } : { "data-kind": kind, "data-field": field };
    this.#boxes.replaceChildren(...boxes.map(({ mark, box }) => boxElement(box, attributes(mark))));
  }

  /** @param {Span[]} words */
  outline(words) {
    this.#hover.replaceChildren(
      ...words.flatMap(({ boxes = [] }) => boxes.map((box) => boxElement(box, { "data-kind": "hover" }))),
    );
  }

  /**
   * Where a box is in the window.
   * @param {PageBox} box
   */
  rectangleOf(box) {
    const probe = this.#hover.appendChild(boxElement(box, {}));
    const rectangle = probe.getBoundingClientRect();
    probe.remove();
    return rectangle;
  }

  /**
   * The nearest word within reach of the pointer.
   * @param {Span[]} words
   * @param {MouseEvent} event
   * @param {number} quarters How far the page is turned clockwise.
   */
  wordAt(words, { clientX, clientY }, quarters) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    let [x, y] = [(clientX - left) / width, (clientY - top) / height];
    for (let turn = 0; turn < quarters; turn++) [x, y] = [y, 1 - x];
    const { offsetWidth, offsetHeight } = this.#leaf;
    const distance = (/** @type {PageBox} */ box) =>
      Math.hypot(
        Math.max(box.left - x, x - box.right, 0) * offsetWidth,
        Math.max(box.top - y, y - box.bottom, 0) * offsetHeight,
      );
    const near = words
      .map((word) => ({ word, away: Math.min(...(word.boxes ?? []).map(distance)) }))
      .filter(({ away }) => away < REACH);
    return near.sort((one, other) => one.away - other.away)[0]?.word;
  }
}

/**
 * @param {PageBox} box
 * @param {Parameters<typeof el>[1]} attributes
 */
function boxElement({ left, top, right, bottom }, attributes) {
  const element = el("span", { class: "rr-box", ...attributes });
  element.style.inset = [top, 1 - right, 1 - bottom, left].map((share) => `${share * 100}%`).join(" ");
  return element;
}
