// What came before the reviewer: the scan, the model's attempts and readings, and other people's decisions.

import { button, counted, el } from "../components/dom.js";
import { FindingsList } from "../components/findings-list.js";
import { readable } from "../components/record.js";
import { send } from "./api.js";
import { showDialog } from "./dialog.js";
import { time } from "./parts.js";

/** @import { Finding } from "reread" */
/** @import { Attempt, Case, Decided } from "./types.js" */

const DONE = {
  correct: "corrected it",
  approve: "approved it",
  reject: "rejected it",
  attach: "attached",
  detach: "removed",
};

/** @param {Decided} decided */
export const isRuling = ({ action }) => action !== "attach" && action !== "detach";

/**
 * @param {Case} opened
 * @param {unknown[]} records Of each attempt, with their digits.
 * @param {{ startFrom: (record: unknown) => void, detach: (name: string) => void }} actions
 */
export function past({ outside_findings, attachments, decisions, history, record }, records, { startFrom, detach }) {
  const titled = (/** @type {string} */ title, /** @type {HTMLElement[]} */ parts) =>
    parts.length > 0 && el("div", { class: "stack" }, el("h3", {}, title), ...parts);
  return [
    titled("Found outside this record", record !== null && outside_findings.length > 0 ? [list(outside_findings)] : []),
    titled(
      "Attachments",
      attachments.map((name) =>
        el(
          "p",
          { class: "decision" },
          `${name} `,
          button({ "aria-label": `Remove ${name}` }, () => detach(name), "Remove…"),
        ),
      ),
    ),
    titled("Decisions", decisions.map(decision)),
    titled(
      "The model's attempts",
      history.map((one, at) => attempt({ ...one, record: records[at] }, at + 1, startFrom)),
    ),
  ];
}

/** @param {Finding[]} findings */
function list(findings) {
  const view = new FindingsList();
  view.show(findings);
  return view.element;
}

/** @param {Decided} decided */
function decision(decided) {
  const { action, by, reason, at } = decided;
  const what = reason ? `${DONE[action]}${isRuling(decided) ? ":" : ""} ${reason}` : DONE[action];
  return el("p", { class: "decision" }, el("b", {}, by), ` ${what}`, time(at));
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

/**
 * Text that was read off a scan may itself be wrong, so the scan is at hand.
 * @param {Case} opened
 * @param {(error: unknown) => void} complain
 */
export function originalButton({ id, path, verified_against }, complain) {
  async function show() {
    const file = await (await send(`documents/${id}/original`)).blob();
    const url = URL.createObjectURL(file);
    const name = path.split(/[\\/]/).pop() ?? "";
    // The scan in a TIFF, an e-mail or an Office file comes in another format than the name says.
    const isConverted = /\.(tiff?|eml|docx|xlsx)$/i.test(name);
    const download = isConverted ? `${name}.${file.type.split("/").pop()}` : name;
    const save = el("a", { href: url, download }, "Save the file");
    await showDialog(path, [file.type.startsWith("image/") && el("img", { src: url, alt: "The scan" }), save]);
    URL.revokeObjectURL(url);
  }
  if (verified_against === "text") return undefined;
  const origin = verified_against === "ocr" ? "From OCR " : "A model's transcription ";
  return el(
    "span",
    { class: "aside" },
    origin,
    button({}, () => show().catch(complain), "Show the scan"),
  );
}
