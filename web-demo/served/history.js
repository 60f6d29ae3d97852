// What came before the reviewer: the model's attempts and readings, and other people's decisions.

import { button, counted, el } from "../components/dom.js";
import { changes, told } from "../components/edits.js";
import { FindingsList } from "../components/findings-list.js";
import { displayed, isObject, readable, valueAt } from "../components/record.js";
import { time, whoDidWhat } from "./parts.js";

/** @import { Finding } from "reread" */
/** @import { Attempt, Case } from "./types.js" */

/**
 * What each attempt and blind reading gave for a field.
 * @param {Case} opened
 * @param {string} pointer
 */
export function readingsAt({ history, record }, pointer) {
  const stored = valueAt(record, pointer);
  const isInList = /\/\d+(\/|$)/.test(pointer);
  const blind = history.filter(({ question }) => question);
  return history.flatMap((attempt) => {
    const { question, record: given, findings } = attempt;
    // A reading may have its rows in another order. Core has paired them, and names the values that differ.
    const differing = question ? findings.find(({ field }) => field === pointer) : undefined;
    const own = question && isInList ? undefined : valueAt(given, pointer);
    const value = differing ? (differing.candidate ?? (isInList ? null : own)) : own;
    const isUnpaired = isInList && !question && displayed(value) !== displayed(stored);
    const isValue = value !== undefined && !isObject(value) && !Array.isArray(value);
    const isRefuted = !question && findings.some(({ field, severity }) => field === pointer && severity === "error");
    const from = question ? `reading ${blind.indexOf(attempt) + 2}` : "reading 1";
    return isValue && !isUnpaired && !isRefuted ? [{ text: displayed(value), from }] : [];
  });
}

/**
 * @param {Case} opened
 * @param {{ startFrom: (record: unknown) => void, detach: (name: string) => void }} actions
 */
export function past({ attachments, decisions, revisions, history }, { startFrom, detach }) {
  const titled = (/** @type {string} */ title, /** @type {HTMLElement[]} */ parts) =>
    parts.length > 0 && el("div", { class: "stack" }, el("h3", {}, title), ...parts);
  return [
    titled(
      "Attachments",
      attachments.map((name) =>
        el(
          "p",
          { class: "decision" },
          `${name} `,
          button({ "aria-label": `Remove ${name}`, "data-decides": true }, () => detach(name), "Remove…"),
        ),
      ),
    ),
    titled(
      "Decisions",
      decisions.flatMap((decided, at) => [
        el("p", { class: "decision" }, whoDidWhat(decided), time(decided.at)),
        ...(revisions[at]?.before ? changes(revisions[at].before, revisions[at].after) : []).map((change) =>
          el("p", { class: "aside" }, told(change)),
        ),
      ]),
    ),
    titled(
      "The model's attempts",
      history.map((one, at) => attempt(one, at + 1, startFrom)),
    ),
  ];
}

/** @param {Finding[]} findings */
function list(findings) {
  const view = new FindingsList({ isForPerson: true });
  view.show(findings);
  return view.element;
}

/**
 * @param {Attempt} attempt
 * @param {number} number
 * @param {(record: unknown) => void} startFrom
 */
function attempt({ feedback, question, result, record, findings }, number, startFrom) {
  const outcome = result === "record" ? tally(findings, Boolean(question)) : readable(result).toLowerCase();
  const asked = feedback ?? question;
  const text = (/** @type {string} */ title, /** @type {string} */ content) =>
    el("div", {}, el("h4", {}, title), el("div", { class: "rr-feedback" }, content));
  return el(
    "details",
    {},
    el(
      "summary",
      {},
      `Attempt ${number}`,
      el("span", { class: "aside" }, ` · ${question ? "blind reading, " : ""}${outcome}`),
    ),
    el(
      "div",
      { class: "stack" },
      list(findings),
      record !== null && button({}, () => startFrom(record), `Put the record of attempt ${number} into the form`),
      asked && text("It was asked with", asked),
      record !== null && text("It answered", JSON.stringify(record, null, 2)),
    ),
  );
}

/**
 * @param {Finding[]} findings
 * @param {boolean} isReading Its findings are the values on which it differs from the first.
 */
function tally(findings, isReading) {
  if (isReading) return counted(findings.length, "difference");
  const [errors, doubts] = ["error", "doubt"].map(
    (kind) => findings.filter(({ severity }) => severity === kind).length,
  );
  return counted(errors, "error") + (doubts > 0 ? `, ${counted(doubts, "doubt")}` : "");
}
