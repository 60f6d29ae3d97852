// The findings on one field, shown beside it, each with the button that takes its printed candidate over.

import { button, el, spoken, uniqueId } from "./dom.js";
import { fieldName } from "./record.js";

/** @import { Finding } from "reread" */

export class Notes {
  element = el("div", { class: "rr-notes", id: uniqueId() });
  #shown = "[]";
  #onTake;

  /** @param {(finding: Finding) => void} onTake */
  constructor(onTake) {
    this.#onTake = onTake;
  }

  /** @param {Finding[]} findings */
  show(findings) {
    const shown = JSON.stringify(findings);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.element.replaceChildren(
      ...findings.map((finding) =>
        el(
          "p",
          { class: "rr-note", "data-severity": finding.severity },
          el("span", {}, finding.severity === "doubt" && el("b", {}, "Doubt: "), finding.message),
          takeButton(finding, this.#onTake),
        ),
      ),
    );
  }
}

/**
 * Nothing, unless the finding has a candidate.
 * @param {Finding} finding
 * @param {(finding: Finding) => void} onTake
 */
export function takeButton(finding, onTake) {
  if (typeof finding.candidate !== "string") return undefined;
  const label = ["Use ", el("b", {}, finding.candidate), spoken(` for ${fieldName(finding.field)}`)];
  return button({ class: "rr-button rr-take" }, () => onTake(finding), ...label);
}
