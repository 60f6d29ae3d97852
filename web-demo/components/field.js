// One value of the form: its label, its input, how far it was verified, and the findings on it.

import { el, setText, spoken, uniqueId } from "./dom.js";
import { Notes } from "./notes.js";
import { displayed, readable } from "./record.js";
import { kindOf, understand } from "./typed.js";

/** @import { Finding, Grounding, Kind } from "reread" */
/** @import { Choice } from "./notes.js" */
/** @import { Shape } from "./shape.js" */
/** @import { Reader, Typed } from "./typed.js" */

/** Of the many dollars, only the first few are offered. */
const MOST_OPTIONS = 4;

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
  #reading = el("span", { class: "rr-reading", id: uniqueId() });
  /** @type {string[] | undefined} What the typed text may mean, while that is not one thing. */
  options;

  /**
   * @param {object} setup
   * @param {string} setup.pointer
   * @param {Shape} setup.shape
   * @param {Kind | undefined} setup.kind
   * @param {string} setup.name
   * @param {string} setup.context The row that it is in, for screen readers.
   * @param {unknown} setup.value
   * @param {Reader | undefined} setup.read
   * @param {(value: unknown) => void} setup.onInput Gets `undefined` for an empty input.
   * @param {(choice: Choice) => void} setup.onChoose
   */
  constructor({ pointer, shape, kind, name, context, value, read, onInput, onChoose }) {
    this.shape = shape;
    /** @type {Choice[]} */
    this.choices = [];
    this.kind = kindOf(shape, kind);
    this.notes = new Notes(name + context, onChoose);
    this.input = createInput(shape, kind, value);
    this.input.id = uniqueId();
    this.input.name = pointer;
    if (shape.description) this.input.title = shape.description;
    if (value === null) this.input.setAttribute("placeholder", "none");
    this.input.setAttribute("aria-describedby", `${this.#status.id} ${this.#reading.id} ${this.notes.element.id}`);
    if (typeof value === "string") this.options = understand(shape, this.kind, value, read).options;
    this.input.addEventListener("input", () =>
      onInput(this.#take(understand(shape, this.kind, this.input.value, read))),
    );
    this.input.addEventListener("change", () => {
      if (this.#reading.textContent) this.input.value = this.#reading.textContent;
      this.#reading.textContent = "";
    });

    const attributes = {
      class: "rr-field",
      tabindex: -1,
      "data-pointer": pointer,
      "data-type": shape.type,
      "data-kind": kind,
    };
    const label = el("label", { for: this.input.id, title: name }, name, spoken(context));
    this.element = el("div", attributes, label, this.#status, this.input, this.#reading);
    this.element.toggleAttribute("data-long-label", name.length > 18);
  }

  /** @param {Typed} typed */
  #take({ value, options }) {
    const shown = displayed(value);
    const isRespelt = this.shape.type !== "json" && shown.trim() !== this.input.value.trim().replace(/\.$/, "");
    this.options = options;
    this.input.removeAttribute("placeholder");
    this.#reading.textContent = isRespelt ? shown : "";
    return value;
  }

  /**
   * @param {Grounding | undefined} grounding
   * @param {Finding[]} findings
   * @param {Choice[]} choices
   */
  show(grounding, findings, choices) {
    const status = grounding?.status;
    const line = status === "printed" || status === "similar" ? grounding?.spans[0]?.line : undefined;
    const invalid = findings.some(({ severity }) => severity === "error");
    const doubted = !invalid && findings.some(({ severity }) => severity === "doubt");
    setText(
      this.#status,
      !status ? "" : invalid && status !== "not_found" ? "refuted" : doubted ? "in doubt" : STATUS_NAMES[status],
    );
    this.#status.dataset.status = !status ? "" : invalid ? "not_found" : status;
    this.#status.dataset.line = line ? `, line ${line}` : "";
    this.#status.toggleAttribute("data-open", doubted);
    this.input.setAttribute("aria-invalid", String(invalid));
    this.input.toggleAttribute("data-doubted", doubted);
    this.choices =
      invalid && this.options ? this.options.slice(0, MOST_OPTIONS).map((text) => ({ text, from: [] })) : choices;
    const unread = this.options?.length ? "This can be read in more than one way." : "This cannot be read as a number.";
    this.notes.show(invalid && this.options ? [{ severity: "error", message: unread }] : findings, this.choices);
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
    input = el("textarea", { rows: text.length > 60 ? 3 : 1, spellcheck: "false" });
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
