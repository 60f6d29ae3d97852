// Shows a document's text with its line numbers and marks. Columns close up where they would not fit, so that a
// value stays in view with its label.

import { el } from "./dom.js";
import { bringIntoView, KINDS } from "./marks.js";

/** @import { Mark, Pointed } from "./marks.js" */

/** @typedef {{ start: number, text: string, element: HTMLElement, drawn: string }} Line */

/** The browser lays out only the blocks of lines that are in view. */
const BLOCK_LINES = 100;
/** A longer cell may wrap. */
const UNBROKEN_CELL = 18;
const CELLS = /\S.*?(?: {2,}|$)|^ +/gs;

export class SourceView {
  /** @type {Line[]} */
  #lines = [];
  /** @type {Set<Line>} */
  #marked = new Set();
  /** The characters of the widest line that has columns. 0 for prose. */
  #columns = 0;

  /** @param {{ onPoint?: (pointed: Pointed) => void, onSelect?: (pointed: Pointed) => void }} [options] */
  constructor({ onPoint, onSelect } = {}) {
    this.element = el("div", { class: "rr-source", role: "group", "aria-label": "Document text", tabindex: 0 });
    this.element.addEventListener("click", ({ target, clientX, clientY, detail }) => {
      const selection = getSelection();
      // Selecting text to copy it ends in a click too.
      if (selection && !selection.isCollapsed) {
        const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(0);
        const [start, end] = [this.#offsetOf(startContainer, startOffset), this.#offsetOf(endContainer, endOffset)];
        return start !== undefined && end !== undefined && onSelect?.({ start, end });
      }
      const start = detail < 2 ? this.#letterAt(clientX, clientY) : undefined;
      if (start !== undefined)
        onPoint?.({ start, field: target instanceof HTMLElement ? target.dataset.field : undefined });
    });
  }

  /**
   * @param {string} text
   * @param {{ name: string, start: number }[]} [files] Those after the first get their names.
   */
  setText(text, files = []) {
    let start = 0;
    const raw = text.replace(/\n$/, "").split("\n");
    this.#columns = raw.reduce((widest, line) => (/\S {3,}\S/.test(line) ? Math.max(widest, line.length) : widest), 0);
    this.#lines = raw.map((whole, at) => {
      const line = { start, text: whole.replace(/\r$/, ""), element: el("div", { "data-line": at + 1 }), drawn: "[]" };
      start += whole.length + 1;
      this.#draw(line, []);
      return line;
    });
    const sheet = el("div", { class: "rr-sheet" });
    for (let from = 0; from < raw.length; from += BLOCK_LINES) {
      sheet.append(el("div", {}, ...this.#lines.slice(from, from + BLOCK_LINES).map(({ element }) => element)));
    }
    for (const { name, start } of files.slice(1)) this.#lines[this.#lineAt(start)].element.before(el("h3", {}, name));
    sheet.style.setProperty("--rr-columns", String(this.#columns));
    this.element.replaceChildren(sheet);
    this.element.scrollTo(0, 0);
    this.#marked.clear();
  }

  /**
   * Only lines whose marks changed are rebuilt, so a keystroke costs the same in a long document.
   * @param {Mark[]} marks
   */
  show(marks) {
    /** @type {Map<Line, Mark[]>} */
    const byLine = new Map(Array.from(this.#marked, (line) => [line, []]));
    this.#marked.clear();
    for (const mark of marks) {
      for (const line of this.#linesOf(mark)) {
        byLine.set(line, [...(byLine.get(line) ?? []), mark]);
        this.#marked.add(line);
      }
    }
    for (const [line, own] of byLine) {
      const drawn = JSON.stringify(own);
      if (drawn !== line.drawn) this.#draw(line, own);
      line.drawn = drawn;
    }
  }

  /** @param {{ start: number, end: number }[]} spans */
  reveal(spans) {
    const elements = spans.map((span) => this.#linesOf(span)[0]?.element).filter(Boolean);
    // A block that is out of view has no layout yet.
    for (const line of elements) line.parentElement?.setAttribute("data-visited", "");
    const marks = elements.map((line) => line.querySelector("[data-active]") ?? line);
    bringIntoView(
      this.element,
      marks.map((mark) => mark.getBoundingClientRect()),
    );
  }

  /**
   * @param {Line} line
   * @param {Mark[]} marks
   */
  #draw({ start, text, element }, marks) {
    if (text.length > this.#columns || !text.includes("  "))
      return element.replaceChildren(...pieces(start, text, marks));
    const cells = Array.from(text.matchAll(CELLS), ({ 0: cell, index }) => ({ cell, index, ink: cell.trimEnd() }));
    const tracks = cells.map(({ cell, index, ink }, at) => {
      const share = at === cells.length - 1 ? this.#columns + 2 - index : cell.length;
      return `minmax(${ink ? Math.min(ink.length, UNBROKEN_CELL) + 1.5 : 0}ch, ${share}fr)`;
    });
    element.className = "rr-columns";
    element.style.gridTemplateColumns = tracks.join(" ");
    element.replaceChildren(
      ...cells.map(({ cell, index, ink }) =>
        el("span", {}, ...pieces(start + index, ink, marks), el("span", { class: "rr-gap" }, cell.slice(ink.length))),
      ),
    );
  }

  /**
   * The offset of the letter at a point of the window.
   * @param {number} x
   * @param {number} y
   */
  #letterAt(x, y) {
    const caret = document.caretPositionFromPoint?.(x, y);
    const node = caret?.offsetNode;
    if (!caret || !(node instanceof Text)) return undefined;
    const isUnder = (/** @type {number} */ at) => {
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      const { left, right } = range.getBoundingClientRect();
      return left - 1 <= x && x <= right + 1;
    };
    const letter = [caret.offset, caret.offset - 1].find((at) => node.data[at]?.trim() && isUnder(at));
    return letter === undefined ? undefined : this.#offsetOf(node, letter);
  }

  /**
   * @param {Node} node
   * @param {number} offset
   */
  #offsetOf(node, offset) {
    const element = (node instanceof Element ? node : node.parentElement)?.closest("[data-line]");
    if (!element || !this.element.contains(element)) return undefined;
    const before = new Range();
    before.setStart(element, 0);
    before.setEnd(node, offset);
    return this.#lines[Number(element.getAttribute("data-line")) - 1].start + before.toString().length;
  }

  /** @param {{ start: number, end: number }} span */
  #linesOf({ start, end }) {
    return this.#lines.slice(this.#lineAt(start), this.#lineAt(Math.max(start, end - 1)) + 1);
  }

  /** @param {number} offset */
  #lineAt(offset) {
    let [low, high] = [0, this.#lines.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#lines[middle].start <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

/**
 * Cuts a stretch of the text wherever a mark starts or ends.
 * @param {number} start
 * @param {string} text
 * @param {Mark[]} marks
 */
function pieces(start, text, marks) {
  const inside = marks
    .flatMap((mark) => [mark.start - start, mark.end - start])
    .filter((at) => at > 0 && at < text.length);
  const cuts = [...new Set([0, ...inside, text.length])].sort((a, b) => a - b);
  return cuts.slice(1).map((to, at) => {
    const piece = text.slice(cuts[at], to);
    const covering = marks.filter((mark) => mark.start <= start + cuts[at] && mark.end >= start + to);
    if (covering.length === 0) return piece;
    covering.sort((one, other) => KINDS.indexOf(other.kind) - KINDS.indexOf(one.kind));
    const [{ kind, field } = { kind: undefined, field: undefined }] = covering.filter(
      (mark) => mark.field !== undefined,
    );
    const active = covering[0].field === undefined && covering[0].kind;
    return el("mark", { "data-kind": kind, "data-field": field, "data-active": active }, piece);
  });
}
