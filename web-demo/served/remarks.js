// The findings of a code review, each to be accepted or dismissed.

import { button, el, spoken } from "../components/dom.js";
import { api } from "./api.js";
import { reviewer } from "./reviewer.js";

/** @import { Remark } from "./types.js" */

/**
 * @param {string} documentId
 * @param {(error: unknown) => void} complain
 */
export async function remarkList(documentId, complain) {
  /** @type {Remark[]} */
  const remarks = await api("feedback", { query: { document_id: documentId, limit: 1000 } });
  const items = remarks.map((remark) => item(remark, complain));
  return (
    items.length > 0 &&
    el("div", { class: "stack" }, el("h3", {}, "Was the review right?"), el("ul", { class: "rr-findings" }, ...items))
  );
}

/**
 * @param {Remark} remark
 * @param {(error: unknown) => void} complain
 */
function item({ id, file, line, detected_pattern, message, verdict }, complain) {
  const place = `${file}:${line}`;
  const choices = Object.entries({ accepted: "Accept", dismissed: "Dismiss" }).map(([value, label]) =>
    button(
      { value, "aria-pressed": String(value === verdict) },
      () => choose(value).catch(complain),
      label,
      spoken(` ${place}`),
    ),
  );

  /** @param {string} chosen */
  async function choose(chosen) {
    const by = await reviewer();
    if (!by) return;
    await api("feedback", { body: [{ id, verdict: chosen, by }] });
    for (const choice of choices) choice.ariaPressed = String(choice.value === chosen);
  }
  const foot = el("p", { class: "rr-finding-foot" }, ...choices, el("code", {}, detected_pattern));
  return el("li", { class: "rr-finding" }, el("strong", {}, place), el("p", {}, message), foot);
}
