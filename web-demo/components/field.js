// One value of the form: its label, its input, how far it was verified, and the findings on it.

import { el, setText, spoken, uniqueId } from "./dom.js";
import { Notes } from "./notes.js";
import { displayed, parseExact, readable, typedNumber } from "./record.js";

/** @import { Finding, Grounding, Kind } from "reread" */
/** @import { Shape } from "./shape.js" */

export const STATUS_NAMES = {
  printed: "printed",
  similar: "similar",
  derived: "derived",
  unchecked: "unchecked",
  not_found: "not found",
  absent: "absent",
};

export class Field {
  #status = el("span", { class: "rr-status", id: uniqueId() });
  #hint;

  /**
   * @param {object} setup
   * @param {string} setup.pointer
   * @param {Shape} setup.shape
   * @param {Kind | undefined} setup.kind
   * @param {string} setup.name
   * @param {string} setup.context The row that it is in, for screen readers.
   * @param {unknown} setup.value
   * @param {(value: unknown) => void} setup.onInput Gets `undefined` for an empty input.
   * @param {(finding: Finding) => void} setup.onTake
   */
  constructor({ pointer, shape, kind, name, context, value, onInput, onTake }) {
    this.notes = new Notes(onTake);
    this.#hint = kind === "date" ? "YYYY-MM-DD" : "";
    this.input = createInput(shape, kind, value);
    this.input.id = uniqueId();
    this.input.name = pointer;
    if (shape.description) this.input.title = shape.description;
    this.input.setAttribute("aria-describedby", `${this.#status.id} ${this.notes.element.id}`);
    this.input.addEventListener("input", () => {
      if (!(this.input instanceof HTMLSelectElement)) this.input.placeholder = this.#hint;
      onInput(valueOf(shape, this.input.value));
    });
    if (!(this.input instanceof HTMLSelectElement)) this.input.placeholder = value === null ? "null" : this.#hint;

    const attributes = { class: "rr-field", "data-pointer": pointer, "data-type": shape.type, "data-kind": kind };
    this.element = el(
      "div",
      attributes,
      el("label", { for: this.input.id }, name, spoken(context)),
      this.#status,
      this.input,
    );
    this.element.toggleAttribute("data-long-label", name.length > 18);
  }

  /**
   * @param {Grounding | undefined} grounding
   * @param {Finding[]} findings
   */
  show(grounding, findings) {
    const status = grounding?.status ?? (this.input.value === "" ? undefined : "unchecked");
    const line = status === "printed" || status === "similar" ? grounding?.spans[0]?.line : undefined;
    const invalid = findings.some(({ severity }) => severity === "error");
    setText(this.#status, status ? STATUS_NAMES[status] : "");
    this.#status.dataset.status = status ?? "";
    this.#status.dataset.line = line ? `, line ${line}` : "";
    this.input.setAttribute("aria-invalid", String(invalid));
    const doubted = !invalid && findings.some(({ severity }) => severity === "doubt");
    this.input.toggleAttribute("data-doubted", doubted);
    this.#status.toggleAttribute("data-open", doubted);
    this.notes.show(findings);
  }
}

/**
 * The value that an input's text stands for.
 * @param {Shape} shape
 * @param {string} text
 */
export function valueOf(shape, text) {
  if (text.trim() === "") return undefined;
  if (shape.type === "string") return text;
  if (shape.type === "number") return typedNumber(text);
  const choice = shape.choices?.find((candidate) => displayed(candidate) === text);
  if (choice !== undefined) return choice;
  try {
    return parseExact(text);
  } catch {
    return text;
  }
}

/**
 * Dates and numbers are typed as text: the browser's own inputs would hide the wrong values that need to be seen.
 * @param {Shape} shape
 * @param {Kind | undefined} kind
 * @param {unknown} value
 */
function createInput(shape, kind, value) {
  const text = displayed(value);
  let input;
  if (shape.choices) {
    const options = [...new Set(["", ...shape.choices.map(displayed), text])];
    input = el("select", {}, ...options.map((option) => el("option", { value: option }, choiceName(option))));
  } else if (kind === "free-text" || kind === "quote" || text.includes("\n")) {
    input = el("textarea", { rows: 1, spellcheck: "false" });
  } else {
    input = el("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  }
  input.value = text;
  return input;
}

/** @param {string} option */
function choiceName(option) {
  if (option === "true" || option === "false") return option === "true" ? "Yes" : "No";
  return /^[a-z_]+$/.test(option) ? readable(option) : option || "–";
}
