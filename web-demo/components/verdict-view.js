// Says what becomes of the record and how much of it was verified, and shows the feedback that a model would get.

import { counted, el, setText } from "./dom.js";
import { STATUS_NAMES } from "./field.js";

/** @import { Report, Status } from "reread" */

export const VERDICT_NAMES = { accept: "Accept", retry: "Retry", review: "Review" };

export class VerdictView {
  #name = el("strong", { class: "rr-verdict-name" });
  #reason = el("span", { class: "rr-verdict-reason" });
  #tally = el("p", { class: "rr-tally" });
  element = el("div", { class: "rr-verdict" }, el("p", { role: "status" }, this.#name, " ", this.#reason), this.#tally);

  /** @param {Report} report */
  show({ verdict, findings, grounding }) {
    const errors = findings.filter(({ severity }) => severity === "error");
    const reasons = {
      accept: "Nothing in the document speaks against this record.",
      retry: `Reading again can mend ${counted(errors.filter(({ retryable }) => retryable).length, "error")}.`,
      review: "No retry can mend this. It goes to a person.",
    };
    this.#say(verdict, VERDICT_NAMES[verdict], reasons[verdict]);
    const byStatus = Map.groupBy(Object.values(grounding), ({ status }) => status);
    for (const [status, name] of Object.entries(STATUS_NAMES)) {
      const count = byStatus.get(/** @type {Status} */ (status))?.length;
      if (count) this.#tally.append(el("span", { class: "rr-status", "data-status": status }, `${count} ${name}`));
    }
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

export class FeedbackView {
  element = el("div", { class: "rr-feedback" });

  /** @param {Report | null} report */
  show(report) {
    const none = report?.verdict === "review" ? "None. No call is spent on what a retry cannot mend." : "None.";
    this.element.toggleAttribute("data-empty", !report?.feedback);
    setText(this.element, report?.feedback ?? none);
  }
}
