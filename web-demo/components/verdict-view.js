// Says what becomes of the record and how much of it was verified, and shows the feedback that a model would get.

import { counted, el, setText } from "./dom.js";
import { STATUS_NAMES } from "./field.js";

/** @import { Report, Status } from "reread" */

export const VERDICT_NAMES = { accept: "Accept", confirm: "Confirm", retry: "Retry", review: "Review" };

export class VerdictView {
  #name = el("strong", { class: "rr-verdict-name" });
  #reason = el("span", { class: "rr-verdict-reason" });
  #tally = el("p", { class: "rr-tally" });
  element = el("div", { class: "rr-verdict" }, el("p", { role: "status" }, this.#name, " ", this.#reason), this.#tally);

  /** @param {Report} report */
  show({ verdict, findings, grounding }) {
    const errors = findings.filter(({ severity }) => severity === "error");
    const doubts = findings.filter(({ severity }) => severity === "doubt");
    const reasons = {
      accept: "Nothing in the document speaks against this record, and no value is in doubt.",
      confirm: `No errors, but the text leaves ${counted(doubts.length, "value")} open for a second reading.`,
      retry: `Reading again can correct ${counted(errors.filter(({ retryable }) => retryable).length, "error")}.`,
      review: "No retry can correct this. It goes to a person.",
    };
    this.#say(verdict, VERDICT_NAMES[verdict], reasons[verdict]);
    const byStatus = Map.groupBy(valuesOf(grounding), ({ status }) => status);
    for (const [status, name] of Object.entries(STATUS_NAMES)) {
      const count = byStatus.get(/** @type {Status} */ (status))?.length;
      if (count) this.#tally.append(el("span", { class: "rr-status", "data-status": status }, `${count} ${name}`));
    }
  }

  /**
   * For a person who decides on the record: it is not accepted until they say so, and nothing is retried.
   * @param {Report} report
   * @param {boolean} isHalfFilled
   */
  showToPerson({ findings }, isHalfFilled) {
    const [errors, doubts] = ["error", "doubt"].map(
      (kind) => findings.filter(({ severity }) => severity === kind).length,
    );
    if (errors > 0) this.#say("error", counted(errors, "error"), doubts > 0 ? `and ${counted(doubts, "doubt")}` : "");
    else if (isHalfFilled) this.#say("filling", "Being filled in", "Nothing speaks against the values so far.");
    else if (doubts > 0) this.#say("confirm", counted(doubts, "doubt"), "The text cannot settle this. You can.");
    else this.#say("clear", "No errors", "The text speaks against none of these values.");
  }

  /** @param {string} reason Why nothing could be judged. */
  showNone(reason) {
    this.#say("none", "No verdict", reason);
  }

  /**
   * @param {string} verdict
   * @param {string} name
   * @param {string} reason
   */
  #say(verdict, name, reason) {
    this.element.dataset.verdict = verdict;
    setText(this.#name, name);
    setText(this.#reason, reason);
    this.#tally.replaceChildren();
  }
}

/**
 * Without the nulls, and without the lists, whose groundings are those that others lie below.
 * @param {Report["grounding"]} grounding
 */
function valuesOf(grounding) {
  const lists = new Set(
    Object.keys(grounding).flatMap((pointer) =>
      Array.from(pointer.matchAll(/\//g), ({ index }) => pointer.slice(0, index)),
    ),
  );
  return Object.entries(grounding).flatMap(([pointer, one]) =>
    lists.has(pointer) || one.status === "absent" ? [] : [one],
  );
}

/** @type {Record<string, string | undefined>} */
const NO_FEEDBACK = {
  confirm: "None. A doubt gets a blind second reading, which is shown no earlier answer.",
  review: "None. No call is spent on what a retry cannot correct.",
};

export class FeedbackView {
  element = el("div", { class: "rr-feedback" });

  /** @param {Report | null} report */
  show(report) {
    const none = NO_FEEDBACK[report?.verdict ?? ""] ?? "None.";
    this.element.toggleAttribute("data-empty", !report?.feedback);
    setText(this.element, report?.feedback ?? none);
  }
}
