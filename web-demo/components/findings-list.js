// Lists findings, each with the way to its place in the document and to its printed candidate.

import { button, el, spoken } from "./dom.js";
import { choiceButton } from "./notes.js";
import { fieldName } from "./record.js";

/** @import { Finding } from "reread" */

const REMEDY_NAMES = { retry: "retryable", review: "for a person", error: "error", doubt: "doubt", warning: "warning" };

export class FindingsList {
  element = el("ul", { class: "rr-findings", "aria-label": "Findings" });
  #shown = "";
  #options;

  /**
   * @param {object} [options]
   * @param {(finding: Finding) => void} [options.onShow] Adds its button.
   * @param {(finding: Finding) => void} [options.onTake] Adds its button.
   * @param {boolean} [options.isForPerson] Nothing is said of retries.
   * @param {(finding: Finding) => boolean} [options.isToldElsewhere] Then its field's name is enough.
   */
  constructor(options = {}) {
    this.#options = options;
  }

  /** @param {Finding[]} findings */
  show(findings) {
    const { brief = [], whole = [] } = Object.groupBy(findings, (one) =>
      this.#options.isToldElsewhere?.(one) ? "brief" : "whole",
    );
    const shown = JSON.stringify([brief, whole]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.element.hidden = findings.length === 0;
    const byField = [...Map.groupBy(brief, ({ field }) => field).values()];
    const chips = byField.map(([first]) =>
      button(
        { "data-remedy": first.severity },
        () => this.#options.onShow?.(first),
        spoken(`Go to the ${first.severity} on `),
        fieldName(first.field),
      ),
    );
    this.element.replaceChildren(...whole.map((finding) => this.#item(finding)));
    if (chips.length > 0) this.element.append(el("li", { class: "rr-chips" }, ...chips));
  }

  /** @param {Finding} finding */
  #item(finding) {
    const { onShow, onTake, isForPerson } = this.#options;
    const { code, field, severity, retryable, message, spans, candidate } = finding;
    const name = fieldName(field);
    const remedy = severity !== "error" || isForPerson ? severity : retryable ? "retry" : "review";
    const place = spans.length > 0 ? "Show it" : field !== "" && "Show field";
    return el(
      "li",
      { class: "rr-finding", "data-remedy": remedy },
      el(
        "p",
        { class: "rr-finding-head" },
        el("strong", {}, name),
        el("span", { class: "rr-remedy" }, REMEDY_NAMES[remedy]),
      ),
      el("p", {}, message),
      el(
        "p",
        { class: "rr-finding-foot" },
        onTake &&
          typeof candidate === "string" &&
          choiceButton({ text: candidate, from: ["printed"] }, name, () => onTake(finding)),
        onShow && place && button({}, () => onShow(finding), place, spoken(` for ${name}`)),
        el("code", {}, code),
      ),
    );
  }
}
