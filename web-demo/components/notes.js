// The findings on one field, shown beside it, and the values that a person can choose from.

import { button, el, spoken, uniqueId } from "./dom.js";

/** @import { Finding } from "reread" */

/**
 * @typedef {object} Choice
 * @property {string} text The value as a record has it. Empty for null.
 * @property {string[]} from Who gives it.
 * @property {boolean} [isPresent] The field has it now.
 */

export class Notes {
  element = el("div", { class: "rr-notes", id: uniqueId(), tabindex: -1 });
  #shown = "";
  #name;
  #onChoose;

  /**
   * @param {string} name That of the field.
   * @param {(choice: Choice) => void} onChoose
   */
  constructor(name, onChoose) {
    this.#name = name;
    this.#onChoose = onChoose;
  }

  /**
   * @param {Pick<Finding, "severity" | "message">[]} findings
   * @param {Choice[]} [choices]
   */
  show(findings, choices = []) {
    const shown = JSON.stringify([findings, choices]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.element.replaceChildren(
      ...findings.map(({ severity, message }) =>
        el(
          "p",
          { class: "rr-note", "data-severity": severity },
          severity === "doubt" && el("b", {}, "Doubt: "),
          message,
        ),
      ),
    );
    const buttons = choices.map((choice, at) => choiceButton(choice, this.#name, () => this.#onChoose(choice), at + 1));
    if (buttons.length > 0) this.element.append(el("p", { class: "rr-choices" }, ...buttons));
  }
}

/**
 * @param {Choice} choice
 * @param {string} name That of the field.
 * @param {() => void} onClick
 * @param {number} [key] The digit that chooses it, on pages that have keys.
 */
export function choiceButton({ text, from, isPresent }, name, onClick, key) {
  return button(
    { class: `rr-button rr-choice ${from.includes("printed") ? "rr-take" : ""}`, "data-key": key },
    onClick,
    isPresent ? "Keep " : "Use ",
    el("b", {}, text || "no value"),
    spoken(` for ${name} `),
    from.length > 0 && el("small", {}, from.join(", ")),
  );
}
