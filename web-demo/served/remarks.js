// The findings of a code review, in the order of the diff, each to be accepted or dismissed.

import { ask } from "../components/dialog.js";
import { button, el, spoken } from "../components/dom.js";
import { api } from "./api.js";
import { reviewer } from "./reviewer.js";

/** @import { Workbench } from "../components/workbench.js" */
/** @import { Edits } from "./drafts.js" */
/** @import { Case, Remark } from "./types.js" */

/** @typedef {{ bench: Workbench, edits: Edits, complain: (error: unknown) => void }} Setting */

/**
 * @param {Case} opened
 * @param {Setting} setting
 */
export async function remarkList({ id, record, grounding, text }, setting) {
  /** @type {Remark[]} */
  const remarks = await api("feedback", { query: { document_id: id, limit: 1000 } });
  const made = /** @type {{ findings?: { line: unknown, message: string }[] } | null} */ (record)?.findings ?? [];
  const placed = remarks.map((remark) => {
    const at = made.findIndex(
      ({ line, message }) => message === remark.message && JSON.stringify(line) === String(remark.line),
    );
    const spans = grounding[`/findings/${at}/line`]?.spans ?? [];
    return { remark, spans, start: spans[0]?.start ?? text.indexOf(remark.file) };
  });
  placed.sort((one, other) => one.start - other.start || one.remark.line - other.remark.line);
  const items = placed.map(({ remark, spans }) => item(remark, spans, setting));
  return (
    items.length > 0 &&
    el(
      "div",
      { class: "stack" },
      el("h3", {}, "Was the review right?"),
      el("ul", { class: "rr-findings remarks" }, ...items),
    )
  );
}

/**
 * @param {Remark} remark
 * @param {import("reread").Span[]} spans
 * @param {Setting} setting
 */
function item(remark, spans, { bench, edits, complain }) {
  const { id, file, line, detected_pattern, message } = remark;
  const place = `${file}:${line}`;
  const answer = el("p", { class: "aside" });
  const choices = Object.entries({ accepted: "Accept", dismissed: "Dismiss…" }).map(([value, label]) =>
    button({ value }, () => choose(value).catch(complain), label, spoken(` ${place}`)),
  );

  /** @param {{ verdict: string | null, by: string | null, reason: string | null }} given */
  function show({ verdict, by, reason }) {
    for (const choice of choices) choice.ariaPressed = String(choice.value === verdict);
    answer.hidden = !verdict;
    answer.textContent = `${by ?? "Somebody"} ${verdict} it${reason ? `: ${reason}` : "."}`;
  }

  /** @param {string} verdict */
  async function choose(verdict) {
    const by = await reviewer();
    const question = {
      title: `Dismiss ${place}`,
      label: "Why is it wrong? (optional)",
      action: "Dismiss",
      optional: true,
    };
    const onInput = (/** @type {string} */ typed) => edits.keepReason(id, typed);
    const reason = by && verdict === "dismissed" ? await ask({ ...question, value: edits.reason(id), onInput }) : "";
    if (!by || reason === null) return;
    await api("feedback", { body: [{ id, verdict, by, reason: reason || undefined }] });
    onInput("");
    show({ verdict, by, reason });
  }
  show(remark);
  const locate = spans.length > 0 && button({}, () => bench.source.highlight(spans), "Show", spoken(` ${place}`));
  const foot = el("p", { class: "rr-finding-foot" }, ...choices, locate, el("code", {}, detected_pattern));
  return el("li", { class: "rr-finding" }, el("strong", {}, place), el("p", {}, message), answer, foot);
}
