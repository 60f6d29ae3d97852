// Small pieces that several pages share.

import { el, uniqueId } from "../components/dom.js";
import { search } from "./api.js";

/** @import { Child } from "../components/dom.js" */

const STATUS_NAMES = {
  accepted: "Accepted",
  review: "In review",
  failed: "Failed",
  rejected: "Rejected",
  audit: "Audit",
  pending: "Extracting",
};

/** @param {keyof typeof STATUS_NAMES} status */
export function badge(status) {
  return el("span", { class: "badge", "data-state": status }, STATUS_NAMES[status]);
}

/**
 * @param {string} title
 * @param {Child[]} controls They stand beside the title.
 * @param {...Child} content
 */
export function panel(title, controls, ...content) {
  const heading = el("h2", { id: uniqueId() }, title);
  const bar = el("div", { class: "bar" }, heading, ...controls);
  return el("section", { class: "panel", "aria-labelledby": heading.id }, bar, ...content);
}

/**
 * The three panels of a workbench.
 * @param {import("../components/workbench.js").Workbench} bench
 * @param {Child[]} documentControls
 * @param {...Child} more It follows the findings.
 */
export function benchPanels(bench, documentControls, ...more) {
  const report = [bench.verdict.element, bench.findings.element, ...more];
  return el(
    "div",
    { class: "bench" },
    panel("Document", documentControls, bench.source.element),
    panel("Record", [], el("div", { class: "body" }, bench.form.element)),
    panel(
      "Findings",
      [],
      el("div", { class: "body stack", role: "group", "aria-label": "Report", tabindex: 0 }, ...report),
    ),
  );
}

/**
 * @param {string} path
 * @param {Record<string, unknown>} [query]
 */
export const link = (path, query = {}) => `#/${path}${search(query)}`;

/** Shows the present page anew. */
export const reload = () => dispatchEvent(new Event("hashchange"));

/** @param {string} text It outlasts the page on which it was given. */
export function notify(text) {
  document.querySelector("#notice")?.replaceChildren(el("span", {}, text));
}

/** @param {unknown} error */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  // A file's name keeps its spelling.
  return text.replace(/^[a-z]+ /, (word) => word[0].toUpperCase() + word.slice(1)).replace(/[^.]$/, "$&.");
}

/** @param {string} iso */
export function time(iso) {
  return el(
    "time",
    { datetime: iso },
    new Date(iso).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),
  );
}

/** @param {number | null} number */
export const whole = (number) => (number === null ? "–" : Math.round(number).toLocaleString("en"));

/** @param {number | null} fraction */
export function percent(fraction) {
  if (fraction === null) return "–";
  // Only all is 100%, and only none is 0%.
  const shown = Number.isInteger(fraction) ? fraction : Math.min(Math.max(fraction, 0.001), 0.999);
  return shown.toLocaleString("en", { style: "percent", maximumFractionDigits: 1 });
}

/**
 * A hidden input, whose `click()` opens the file chooser.
 * @param {boolean} multiple
 * @param {(files: File[]) => void} take
 */
export function fileInput(multiple, take) {
  const input = el("input", { type: "file", hidden: true, multiple });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) take(files);
  });
  return input;
}

/**
 * The errors, or if there are none the doubts.
 * @param {import("reread").Finding[]} findings
 */
export function gravest(findings) {
  const errors = findings.filter(({ severity }) => severity === "error");
  return errors.length > 0 ? errors : findings.filter(({ severity }) => severity === "doubt");
}
