// Small pieces that several pages share.

import { button, el, sentence, uniqueId } from "../components/dom.js";
import { ApiError, search } from "./api.js";
import { askForToken } from "./token.js";

/** @import { Child } from "../components/dom.js" */
/** @import { Decided } from "./types.js" */

const STATUS_NAMES = {
  accepted: "Accepted",
  review: "In review",
  failed: "Failed",
  rejected: "Rejected",
  audit: "Audit",
  extracting: "Extracting",
  waiting: "Waiting",
  delayed: "Delayed",
  paused: "Paused",
  in_batch: "In a batch",
  rerun: "Being run again",
  sending: "Sending",
  unsent: "Not sent",
  cancelled: "Cancelled",
  unknown: "Not known",
  edited: "Unsaved edits",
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

/**
 * What went wrong, with the button that helps if there is one.
 * @param {unknown} error
 * @returns {(Node | string)[]}
 */
export function complaint(error) {
  const lacksToken = error instanceof ApiError && error.status === 401;
  return [sentence(error), ...(lacksToken ? [" ", button({}, () => askForToken(true), "Enter the token")] : [])];
}

const DONE = {
  correct: "corrected it",
  approve: "approved it",
  reject: "rejected it",
  attach: "attached",
  detach: "removed",
};

/** @param {Pick<Decided, "action">} decided */
export const isRuling = ({ action }) => action !== "attach" && action !== "detach";

/**
 * Who decided what, and why.
 * @param {Decided} decided
 */
export function whoDidWhat(decided) {
  const { action, by, reason } = decided;
  return `${by} ${DONE[action]}${reason ? `${isRuling(decided) ? ":" : ""} ${reason}` : ""}`;
}

/** @param {import("./types.js").Related[]} twins */
export function twinLinks(twins) {
  const links = twins.flatMap(({ id, path, status }) => [
    el("a", { href: link(`review/${id}`, { from: "documents" }) }, path),
    ` (${STATUS_NAMES[status].toLowerCase()}) `,
  ]);
  return twins.length > 0 && el("p", { class: "twins" }, "Same key or text as ", ...links);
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

/**
 * The keys that move the focus through a list's documents.
 * @param {HTMLElement} list
 * @returns {Record<string, [string, () => void]>}
 */
export function stepThrough(list) {
  /** @param {number} step */
  function move(step) {
    const links = /** @type {HTMLElement[]} */ ([...list.querySelectorAll("a.opens")]);
    const at = links.findIndex((candidate) => candidate === document.activeElement);
    (links[at + step] ?? links[at] ?? links[0])?.focus();
  }
  return { k: ["Previous document", () => move(-1)], j: ["Next document; Enter opens it", () => move(1)] };
}
