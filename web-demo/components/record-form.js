// A form that edits one record. The record is a text, so that nothing is lost of one that is not yet JSON.

import { el } from "./dom.js";
import { withoutRow } from "./edits.js";
import { FormParts } from "./form-parts.js";
import { childPointer, isSame, keysOf, parseExact, valueAt, withValue } from "./record.js";
import { Shape } from "./shape.js";
import { understand } from "./typed.js";
import { Undo } from "./undo.js";

/** @import { Report, SpecInfo } from "reread" */
/** @import { Choice } from "./notes.js" */

/** @typedef {Pick<SpecInfo, "schema" | "fields"> & Partial<Pick<SpecInfo, "self_checks">>} FormSpec */

export class RecordForm {
  element = el("div", { class: "rr-form" });
  /** Whether an emptied input claims nothing. Otherwise it becomes null: the document lacks the value. */
  partial = false;
  /** @type {unknown} Undefined while the text is not JSON. */
  record = {};

  #shape = new Shape({});
  #undo = new Undo("{}");
  #editor;
  #parts;
  #onChange;

  /**
   * @param {object} [options]
   * @param {(typedInto?: string) => void} [options.onChange]
   * @param {(pointer: string) => void} [options.onFocus]
   * @param {(pointer: string, choice: Choice) => void} [options.onChoose] By default the choice is simply taken.
   */
  constructor({ onChange, onFocus, onChoose = (pointer, { text }) => this.fill(pointer, text) } = {}) {
    this.#onChange = onChange;
    this.#editor = /** @type {import("./form-parts.js").Editor} */ ({
      record: () => this.record,
      kinds: new Map(),
      selfChecks: [],
      variants: new Map(),
      setAside: new Map(),
      read: undefined,
      type: (pointer, value, shape) => {
        this.#keep(this.#with(pointer, value, shape), pointer);
        onChange?.(pointer);
      },
      set: (pointer, value, shape, focus = pointer) => this.#change(this.#with(pointer, value, shape), focus),
      removeRow: (list, at) => this.#removeRow(list, at),
      choose: onChoose,
    });
    this.#parts = new FormParts(this.#shape, this.#editor);
    this.element.addEventListener("focusin", ({ target }) => {
      const noted = [...this.#parts.fields].find(([, { notes }]) =>
        notes.element.contains(/** @type {Node} */ (target)),
      );
      const pointer =
        noted?.[0] ?? /** @type {Element} */ (target).closest("[data-pointer]")?.getAttribute("data-pointer");
      if (typeof pointer === "string") onFocus?.(pointer);
    });
  }

  /**
   * @param {FormSpec} spec
   * @param {import("./typed.js").Reader} [read]
   */
  setSpec({ schema, fields, self_checks }, read) {
    this.#shape = new Shape(schema);
    const kinds = new Map(fields.map(({ pointer, kind }) => [pointer, kind]));
    Object.assign(this.#editor, { kinds, read, selfChecks: self_checks?.all ?? [] });
    this.#forgetVariants();
    this.#render();
  }

  /**
   * Starts on another record, to which undo does not lead back.
   * @param {string} json
   */
  setRecord(json) {
    this.#undo = new Undo(json);
    this.#forgetVariants();
    this.#readText();
  }

  /**
   * Replaces the record, as a step that can be undone.
   * @param {string} json
   * @param {string} [run] Changes under one name that follow one another are one step.
   */
  edit(json, run) {
    this.#undo.push(json, run);
    this.#readText();
    this.#onChange?.();
  }

  /** The record as it was given or last edited: a check of this sees what the library would, such as a key given twice. */
  json() {
    return this.#undo.present;
  }

  /** The same for people to read, unless laying it out would change what it says. */
  prettyJson() {
    return this.record !== undefined && this.json() === JSON.stringify(this.record)
      ? JSON.stringify(this.record, null, 2)
      : this.json();
  }

  /** @param {-1 | 1} direction Back or forth. */
  canUndo(direction) {
    return this.#undo.can(direction);
  }

  /** @param {-1 | 1} direction */
  undo(direction) {
    if (!this.#undo.can(direction)) return;
    const [before, hadFocus] = [this.record, this.element.contains(document.activeElement)];
    this.#undo.step(direction);
    this.#readText();
    this.#onChange?.();
    const changed = [...this.#parts.fields.keys()].find(
      (pointer) => !isSame(valueAt(before, pointer), valueAt(this.record, pointer)),
    );
    if (hadFocus) this.focus(changed ?? "");
    else if (changed) this.reveal(changed);
  }

  /** @param {string} pointer */
  fieldAt(pointer) {
    return this.#parts.fields.get(pointer);
  }

  /** @param {string} pointer */
  shows(pointer) {
    return this.#parts.fields.has(pointer) || this.#parts.groups.has(pointer);
  }

  /** @param {string} pointer */
  isSelfCheck(pointer) {
    return this.#editor.selfChecks.some((own) => `${pointer}/`.startsWith(`${own}/`));
  }

  /** @param {string} pointer */
  takesText(pointer) {
    return this.fieldAt(pointer)?.input.matches("input, textarea") ?? false;
  }

  /**
   * Replaces a field's text, as typing over a spreadsheet's cell does, and leaves the caret there.
   * @param {string} pointer
   * @param {string} text
   */
  beginTyping(pointer, text) {
    const input = this.fieldAt(pointer)?.input;
    if (!input) return;
    this.focus(pointer);
    input.value = text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /**
   * Gives a field a value.
   * @param {string} pointer
   * @param {string} text As a record has it, or else as it might be typed.
   * @param {boolean} [isAsPrinted]
   */
  fill(pointer, text, isAsPrinted = false) {
    const field = this.fieldAt(pointer);
    if (!field) return;
    const { value } = understand(field.shape, field.kind, text, isAsPrinted ? this.#editor.read : undefined);
    const hadFocus = this.element.contains(document.activeElement);
    this.#change(this.#with(pointer, value, field.shape), hadFocus ? pointer : undefined);
  }

  /**
   * @param {Pick<Report, "findings" | "grounding"> | null} report
   * @param {(pointer: string) => Choice[]} [choicesAt]
   */
  showReport(report, choicesAt) {
    const findings = Map.groupBy(report?.findings ?? [], ({ field }) => field);
    const { fields, groups, account } = this.#parts;
    for (const [pointer, field] of fields) {
      const own = findings.get(pointer) ?? [];
      field.show(report?.grounding[pointer], own, own.length > 0 ? (choicesAt?.(pointer) ?? []) : []);
    }
    for (const [pointer, { notes }] of groups) notes.show(fields.has(pointer) ? [] : (findings.get(pointer) ?? []));
    if (account.querySelector(".rr-note[data-severity=error]")) account.open = true;
  }

  /**
   * Marks the field that a click in the document fills.
   * @param {string | undefined} pointer
   */
  markCurrent(pointer) {
    for (const marked of this.element.querySelectorAll("[data-current]")) marked.removeAttribute("data-current");
    const field = pointer === undefined ? undefined : this.fieldAt(pointer);
    for (const element of field ? [field.element, field.notes.element] : []) element.setAttribute("data-current", "");
  }

  /**
   * Focuses a field's input, or the nearest part of the form that holds the field.
   * @param {string} pointer
   */
  focus(pointer) {
    const named = [...this.element.querySelectorAll("[name]")].find((input) => input.getAttribute("name") === pointer);
    const within = pointer === "" ? this.element : this.#parts.groups.get(pointer)?.element;
    const target = named ?? within?.querySelector("[name], button");
    if (target instanceof HTMLElement) {
      target.closest("details")?.setAttribute("open", "");
      target.focus();
    } else if (pointer !== "") this.focus(pointer.slice(0, Math.max(pointer.lastIndexOf("/"), 0)));
  }

  /**
   * Scrolls a field and its notes into view.
   * @param {string} pointer
   * @param {{ focus?: boolean }} [options] The focus goes to the notes, where keys are commands and not text.
   */
  reveal(pointer, { focus } = {}) {
    const part = this.fieldAt(pointer) ?? this.#parts.groups.get(pointer);
    if (!part) return;
    part.element.closest("details")?.setAttribute("open", "");
    const field = this.fieldAt(pointer)?.element;
    for (const element of [part.notes.element, field]) element?.scrollIntoView({ block: "nearest" });
    if (focus) (part.notes.element.hasChildNodes() ? part.notes.element : field)?.focus({ preventScroll: true });
  }

  /**
   * @param {string} pointer
   * @param {unknown} value `undefined` empties the field.
   * @param {Shape | undefined} shape
   */
  #with(pointer, value, shape) {
    return (
      withValue(this.record, keysOf(pointer), value ?? (!this.partial && shape?.nullable ? null : undefined)) ?? {}
    );
  }

  /**
   * @param {string} list
   * @param {number} at
   */
  #removeRow(list, at) {
    const shortened = withoutRow(this.record, list, at, this.#editor.selfChecks);
    const { length } = valueAt(shortened, list);
    this.#forgetVariants();
    // A list that is present claims to have all its rows.
    const record = length === 0 && this.partial ? (withValue(shortened, keysOf(list), undefined) ?? {}) : shortened;
    this.#change(record, childPointer(list, Math.min(at, length - 1)));
  }

  /**
   * @param {unknown} record
   * @param {string} [run]
   */
  #keep(record, run) {
    this.record = record;
    this.#undo.push(JSON.stringify(record), run);
  }

  /**
   * Makes a change that the inputs on the page do not show yet.
   * @param {unknown} record
   * @param {string | undefined} focus
   */
  #change(record, focus) {
    this.#keep(record);
    this.#render();
    this.#onChange?.();
    if (focus !== undefined) this.focus(focus);
  }

  #forgetVariants() {
    this.#editor.variants.clear();
    this.#editor.setAside.clear();
  }

  #readText() {
    try {
      this.record = parseExact(this.json());
    } catch {
      this.record = undefined;
    }
    this.#render();
  }

  #render() {
    const wasOpen = this.#parts.account.open;
    const isJson = this.record !== undefined;
    this.#parts = new FormParts(isJson ? this.#shape : new Shape({ properties: {} }), this.#editor);
    this.#parts.account.open = wasOpen;
    const broken = el(
      "p",
      { class: "rr-note" },
      "The record is not JSON, so it has no form. Correct its text, or undo.",
    );
    this.element.replaceChildren(...(isJson ? this.#parts.elements : [broken]));
  }
}
