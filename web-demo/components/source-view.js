// Shows a document's text with its line numbers, and marks the places that a report points at.

import { el } from "./dom.js";

/** @import { Report, Span } from "reread" */

/** Where marks overlap, the later kind shows. */
const KINDS = /** @type {const} */ (["printed", "warning", "doubt", "error"]);

/** @typedef {{ start: number, end: number, kind?: (typeof KINDS)[number], field?: string }} Mark No kind: the highlight. */
/** @typedef {{ start: number, text: string, element: HTMLElement, drawn: string }} Line */

/** A document with longer lines than this is prose, which is wrapped. Columns are scrolled. */
const WIDEST_TABLE = 220;

export class SourceView {
  /** @type {Line[]} */
  #lines = [];
  /** @type {Mark[]} */
  #marks = [];
  /** @type {Mark[]} */
  #highlights = [];
  /** @type {Set<Line>} */
  #marked = new Set();

  /** @param {{ label?: string, onPick?: (field: string) => void }} [options] `onPick` hears of clicks on marks. */
  constructor({ label = "Document text", onPick } = {}) {
    this.element = el("div", { class: "rr-source", role: "group", "aria-label": label, tabindex: 0 });
    this.element.addEventListener("click", ({ target }) => {
      const field = target instanceof HTMLElement ? target.dataset.field : undefined;
      // Selecting text to copy it ends in a click too.
      if (field && getSelection()?.isCollapsed) onPick?.(field);
    });
  }

  /** @param {string} text */
  setText(text) {
    const sheet = el("div", { class: "rr-sheet" });
    let start = 0;
    let widest = 0;
    this.#lines = text
      .replace(/\n$/, "")
      .split("\n")
      .map((raw, at) => {
        const shown = raw.replace(/\r$/, "");
        const line = { start, text: shown, element: el("div", { "data-line": at + 1 }, shown), drawn: "" };
        sheet.append(line.element);
        start += raw.length + 1;
        widest = Math.max(widest, shown.length);
        return line;
      });
    const wrap = widest > WIDEST_TABLE || !/\S {3,}\S/.test(text);
    this.element.toggleAttribute("data-wrap", wrap);
    // A page may want to make room for it.
    this.element.toggleAttribute("data-wide", !wrap && widest > 72);
    this.element.style.setProperty("--rr-columns", String(wrap ? 1 : widest));
    this.element.replaceChildren(sheet);
    this.element.scrollTo(0, 0);
    this.#marks = [];
    this.#highlights = [];
    this.#marked.clear();
  }

  /** @param {Pick<Report, "findings" | "grounding"> | null} report */
  showReport(report) {
    /** @type {Mark[]} */
    const printed = Object.entries(report?.grounding ?? {}).flatMap(([field, { spans }]) =>
      spans.map((span) => ({ ...span, field, kind: "printed" })),
    );
    const found = (report?.findings ?? []).flatMap(({ field, spans, severity }) =>
      spans.map((span) => ({ ...span, field, kind: severity })),
    );
    this.#marks = [...printed, ...found];
    this.#draw();
  }

  /**
   * Highlights these places and no others, and scrolls the first into view. The page itself stays where it is.
   * @param {Span[]} spans
   */
  highlight(spans) {
    this.#highlights = spans.map(({ start, end }) => ({ start, end }));
    this.#draw();
    const [line] = spans.length > 0 ? this.#linesOf(spans[0]) : [];
    const mark = line?.element.querySelector("[data-active]")?.getBoundingClientRect();
    if (!mark) return;
    const view = this.element.getBoundingClientRect();
    const outside = (/** @type {number} */ before, /** @type {number} */ after) =>
      before < 16 || after < 16 ? (before - after) / 2 : 0;
    this.element.scrollBy({
      top: outside(mark.top - view.top, view.bottom - mark.bottom),
      left: outside(mark.left - view.left, view.right - mark.right),
    });
  }

  /** Only lines whose marks changed are rebuilt, so a keystroke costs the same in a long document. */
  #draw() {
    /** @type {Map<Line, Mark[]>} */
    const byLine = new Map(Array.from(this.#marked, (line) => [line, []]));
    this.#marked.clear();
    for (const mark of [...this.#marks, ...this.#highlights]) {
      for (const line of this.#linesOf(mark)) {
        byLine.set(line, [...(byLine.get(line) ?? []), mark]);
        this.#marked.add(line);
      }
    }
    for (const [line, marks] of byLine) {
      const drawn = JSON.stringify(marks);
      if (drawn !== line.drawn) line.element.replaceChildren(...pieces(line, marks));
      line.drawn = drawn;
    }
  }

  /** @param {Mark} mark */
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
 * Cuts a line wherever a mark starts or ends.
 * @param {Line} line
 * @param {Mark[]} marks
 */
function pieces({ start, text }, marks) {
  const inside = marks
    .flatMap((mark) => [mark.start - start, mark.end - start])
    .filter((at) => at > 0 && at < text.length);
  const cuts = [...new Set([0, ...inside, text.length])].sort((a, b) => a - b);
  return cuts.slice(1).map((to, at) => {
    const piece = text.slice(cuts[at], to);
    const covering = marks.filter((mark) => mark.start <= start + cuts[at] && mark.end >= start + to);
    if (covering.length === 0) return piece;
    const kind = KINDS.findLast((candidate) => covering.some((mark) => mark.kind === candidate));
    const field = covering.find((mark) => mark.kind === kind)?.field;
    return el(
      "mark",
      { "data-kind": kind, "data-field": field, "data-active": covering.some((mark) => !mark.kind) },
      piece,
    );
  });
}
