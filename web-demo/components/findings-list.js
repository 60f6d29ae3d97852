// Lists findings, each with the way to its place in the document and to its printed candidate.

import { button, el, spoken } from "./dom.js";
import { takeButton } from "./notes.js";
import { fieldName } from "./record.js";

/** @import { Finding } from "reread" */

const REMEDY_NAMES = { retry: "retryable", review: "for a person", doubt: "doubt", warning: "warning" };

export class FindingsList {
  element = el("ul", { class: "rr-findings", "aria-label": "Findings" });
  #shown = "";
  #actions;

  /** @param {{ onShow?: (finding: Finding) => void, onTake?: (finding: Finding) => void }} [actions] Each adds its button. */
  constructor(actions = {}) {
    this.#actions = actions;
  }

  /** @param {Finding[]} findings */
  show(findings) {
    const shown = JSON.stringify(findings);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.element.hidden = findings.length === 0;
    this.element.replaceChildren(...findings.map((finding) => this.#item(finding)));
  }

  /** @param {Finding} finding */
  #item(finding) {
    const { onShow, onTake } = this.#actions;
    const { code, field, severity, retryable, message, spans } = finding;
    const name = fieldName(field);
    const remedy = severity !== "error" ? severity : retryable ? "retry" : "review";
    const place = spans.length > 0 ? `Show line ${spans[0].line}` : field !== "" && "Show field";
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
        onTake && takeButton(finding, onTake),
        onShow && place && button({}, () => onShow(finding), place, spoken(` for ${name}`)),
        el("code", {}, code),
      ),
    );
  }
}
