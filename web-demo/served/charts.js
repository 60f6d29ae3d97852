// Charts as tables: each bar stands beside its figures, so it needs no other text for a screen reader.

import { el } from "../components/dom.js";

/** @import { Child } from "../components/dom.js" */

/**
 * The first cell of a row is its header. On a phone, the columns marked `minor` are left out.
 * @param {{ name: string, kind?: "number" | "chart", minor?: boolean }[]} columns
 * @param {Child[][]} rows
 */
export function table(columns, rows) {
  const look = (/** @type {number} */ at) => ({ "data-kind": columns[at].kind, "data-minor": columns[at].minor });
  const cell = (/** @type {Child} */ content, /** @type {number} */ at) =>
    at === 0 ? el("th", { scope: "row" }, content) : el("td", look(at), content);
  return el(
    "table",
    {},
    el("thead", {}, el("tr", {}, ...columns.map(({ name }, at) => el("th", { scope: "col", ...look(at) }, name)))),
    el("tbody", {}, ...rows.map((cells) => el("tr", {}, ...cells.map(cell)))),
  );
}

/**
 * @param {string} tone
 * @param {number} from
 * @param {number} to Both are fractions of the track.
 */
function stretch(tone, from, to) {
  const element = el("i", { "data-tone": tone });
  // The page's policy forbids style attributes, but not this.
  Object.assign(element.style, { left: `${from * 100}%`, width: `${(to - from) * 100}%` });
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement[]} stretches
 */
function track(label, stretches) {
  return el(
    "span",
    { class: "chart" },
    el("span", { class: "track", "aria-hidden": "true" }, ...stretches),
    label && el("b", {}, label),
  );
}

/**
 * Lengths laid end to end.
 * @param {Record<string, number>} parts By tone.
 * @param {number} full The length of the whole track.
 * @param {string} label
 */
export function bar(parts, full, label) {
  let end = 0;
  const drawn = Object.entries(parts).filter(([, length]) => length > 0);
  return track(
    label,
    drawn.map(([tone, length]) => stretch(tone, end, (end += length / full))),
  );
}

/**
 * A rate within its interval, on a track from 0 to 100%.
 * @param {import("./types.js").Rate} rate
 * @param {string} label
 */
export function interval({ rate, low, high }, label) {
  return track(label, [stretch("interval", low, high), stretch("point", rate, rate)]);
}

/** @param {Record<string, string>} names By tone. */
export function legend(names) {
  return el(
    "ul",
    { class: "legend" },
    ...Object.entries(names).map(([tone, name]) => el("li", {}, el("i", { "data-tone": tone }), name)),
  );
}
