// The places that a report points at, for the text and for the pages alike.

/** @import { Report, Span } from "reread" */

/** Where marks overlap, the later kind shows. The last two are those of the field that has the focus. */
export const KINDS = /** @type {const} */ (["printed", "warning", "doubt", "error", "rival", "value"]);

/** @typedef {Span & { kind: (typeof KINDS)[number], field?: string }} Mark */

/** @typedef {{ start: number, end?: number, field?: string }} Pointed Without an end, the value at `start` is meant. */

/**
 * @param {Pick<Report, "findings" | "grounding"> | null} report
 * @returns {Mark[]}
 */
export function marksOf(report) {
  const grounded = Object.entries(report?.grounding ?? {}).map(([field, { spans }]) => ({
    field,
    spans,
    severity: /** @type {const} */ ("printed"),
  }));
  return [...grounded, ...(report?.findings ?? [])].flatMap(({ field, spans, severity }) =>
    spans.map((span) => ({ ...span, field, kind: severity })),
  );
}

/**
 * How far to scroll along one axis, so that as much as fits of the marks is in view, and the first in any case.
 * @param {[number, number][]} extents From the start of the view.
 * @param {number} size That of the view.
 */
function scrollFor(extents, size) {
  const margin = Math.min(40, size / 8);
  let [from, to] = extents[0];
  for (const [start, end] of extents) {
    if (Math.max(to, end) - Math.min(from, start) < size - margin)
      [from, to] = [Math.min(from, start), Math.max(to, end)];
  }
  if (from >= margin / 2 && to <= size - margin / 2) return 0;
  return to - from > size ? from - margin : (from + to - size) / 2;
}

/**
 * Scrolls only the scroller. The page itself stays where it is.
 * @param {HTMLElement} scroller
 * @param {DOMRect[]} rectangles
 */
export function bringIntoView(scroller, rectangles) {
  if (rectangles.length === 0) return;
  const view = scroller.getBoundingClientRect();
  scroller.scrollBy({
    top: scrollFor(
      rectangles.map(({ top, bottom }) => [top - view.top, bottom - view.top]),
      scroller.clientHeight,
    ),
    left: scrollFor(
      rectangles.map(({ left, right }) => [left - view.left, right - view.left]),
      scroller.clientWidth,
    ),
  });
}
