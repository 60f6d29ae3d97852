// A form generated from a spec's schema, with nested objects and lists of rows. It edits one record.

import { button, el, spoken } from "./dom.js";
import { Field, valueOf } from "./field.js";
import { Notes } from "./notes.js";
import { childPointer, isObject, keysOf, parseExact, readable, valueAt, withValue } from "./record.js";
import { Shape } from "./shape.js";

/** @import { Finding, Kind, Report, SpecInfo } from "reread" */

/**
 * @typedef {object} Place Where a part of the form stands.
 * @property {string} pointer
 * @property {string} pattern The pointer, with `*` for each index.
 * @property {string} name
 * @property {string} context The row that it is in, for screen readers.
 * @property {unknown[]} within The definitions of the objects around it.
 */

export class RecordForm {
  element = el("div", { class: "rr-form" });
  /** Whether an emptied input claims nothing. Otherwise it becomes null: the document lacks the value. */
  partial = false;

  #shape = new Shape({});
  /** @type {Map<string, Kind>} */
  #kinds = new Map();
  /** @type {unknown} */
  #record = {};
  /** @type {Map<string, Field>} */
  #fields = new Map();
  /** @type {Map<string, { element: HTMLElement, notes: Notes }>} Objects, lists and rows. */
  #groups = new Map();
  #onChange;

  /** @param {{ onChange?: () => void, onFocus?: (pointer: string) => void }} [options] */
  constructor({ onChange, onFocus } = {}) {
    this.#onChange = onChange;
    this.element.addEventListener("focusin", ({ target }) => {
      const pointer = /** @type {Element} */ (target).closest("[data-pointer]")?.getAttribute("data-pointer");
      if (typeof pointer === "string") onFocus?.(pointer);
    });
  }

  /** @param {Pick<SpecInfo, "schema" | "fields">} spec */
  setSpec({ schema, fields }) {
    this.#shape = new Shape(schema);
    this.#kinds = new Map(fields.map(({ pointer, kind }) => [pointer, kind]));
    this.#render();
  }

  /**
   * Throws a SyntaxError, and changes nothing, if the text is not JSON.
   * @param {string} json
   */
  setRecord(json) {
    this.#record = parseExact(json);
    this.#render();
  }

  /**
   * The record as JSON text. Numbers have the digits that were typed, and keys that the schema lacks are kept.
   * @param {number} [indent]
   */
  json(indent) {
    return JSON.stringify(this.#record, null, indent);
  }

  /** @param {Pick<Report, "findings" | "grounding"> | null} report */
  showReport(report) {
    const findings = Map.groupBy(report?.findings ?? [], ({ field }) => field);
    for (const [pointer, field] of this.#fields) field.show(report?.grounding[pointer], findings.get(pointer) ?? []);
    for (const [pointer, { notes }] of this.#groups) notes.show(findings.get(pointer) ?? []);
  }

  /**
   * Focuses a field's input, or the nearest part of the form that holds the field.
   * @param {string} pointer
   */
  focus(pointer) {
    const target =
      this.#fields.get(pointer)?.input ?? this.#groups.get(pointer)?.element.querySelector("[name], button");
    if (target instanceof HTMLElement) target.focus();
    else if (pointer !== "") this.focus(pointer.slice(0, pointer.lastIndexOf("/")));
  }

  /**
   * Scrolls a field into view within `scroller`, without moving the focus or the page.
   * @param {string} pointer
   * @param {Element} scroller
   */
  reveal(pointer, scroller) {
    const part = this.#fields.get(pointer) ?? this.#groups.get(pointer);
    const hidden = (part?.element.getBoundingClientRect().bottom ?? 0) - scroller.getBoundingClientRect().bottom;
    if (hidden > 0) scroller.scrollBy(0, hidden + 16);
  }

  /**
   * Takes a finding's printed candidate over.
   * @param {Finding} finding
   */
  take = ({ field, candidate }) => {
    if (typeof candidate === "string") this.#rebuild(field, valueOf(this.#shape.at(field), candidate), field);
  };

  /**
   * @param {string} pointer
   * @param {unknown} value `undefined` empties the field.
   */
  #set(pointer, value) {
    const empty = !this.partial && this.#shape.at(pointer).nullable ? null : undefined;
    this.#record = withValue(this.#record, this.#shape, keysOf(pointer), value ?? empty) ?? {};
  }

  /**
   * Makes a change that the inputs on the page do not show yet.
   * @param {string} pointer
   * @param {unknown} value
   * @param {string} focus
   */
  #rebuild(pointer, value, focus) {
    this.#set(pointer, value);
    this.#render();
    this.#onChange?.();
    this.focus(focus);
  }

  #render() {
    this.#fields.clear();
    this.#groups.clear();
    const place = { pointer: "", pattern: "", name: "Record", context: "", within: [] };
    const parts = this.#shape.type === "object" ? this.#members(this.#shape, place) : [this.#part(this.#shape, place)];
    this.element.replaceChildren(el("div", { class: "rr-fields" }, ...parts));
  }

  /**
   * @param {Shape} shape
   * @param {Place} place
   * @returns {HTMLElement}
   */
  #part(shape, place) {
    if (shape.type === "array") return this.#list(shape, place);
    if (shape.type === "object") return this.#object(shape, place);
    const { pointer, pattern, name, context } = place;
    const field = new Field({
      pointer,
      shape,
      kind: this.#kinds.get(pattern),
      name,
      context,
      value: valueAt(this.#record, pointer),
      onInput: (value) => {
        this.#set(pointer, value);
        this.#onChange?.();
      },
      onTake: this.take,
    });
    this.#fields.set(pointer, field);
    field.element.append(field.notes.element);
    return field.element;
  }

  /**
   * @param {Shape} shape
   * @param {Place} place
   */
  #members(shape, place) {
    return shape.keys.map((key) => {
      const member = shape.child(key);
      return this.#part(member, {
        pointer: childPointer(place.pointer, key),
        pattern: childPointer(place.pattern, key),
        name: member.title ?? readable(key),
        context: place.context,
        within: [...place.within, shape.definition],
      });
    });
  }

  /**
   * @param {Shape} shape
   * @param {Place} place
   */
  #object(shape, place) {
    const { pointer, name, within } = place;
    // An object that may be absent is opened on request, which also ends a recursive schema.
    const optional = shape.nullable || within.includes(shape.definition);
    if (optional && !isObject(valueAt(this.#record, pointer))) {
      return this.#fieldset(place, [button({}, () => this.#rebuild(pointer, {}, pointer), "Add", spoken(` ${name}`))]);
    }
    return this.#fieldset(place, [
      el("div", { class: "rr-fields" }, ...this.#members(shape, place)),
      optional && button({}, () => this.#rebuild(pointer, undefined, pointer), "Remove", spoken(` ${name}`)),
    ]);
  }

  /**
   * @param {Shape} shape
   * @param {Place} place
   */
  #list(shape, place) {
    const { pointer, name } = place;
    const item = shape.child();
    const rows = () => [valueAt(this.#record, pointer)].filter(Array.isArray).flat();
    const add = () =>
      this.#rebuild(pointer, [...rows(), item.type === "object" ? {} : null], childPointer(pointer, rows().length));
    const remove = (/** @type {number} */ at) => {
      const left = rows().toSpliced(at, 1);
      // A list that is present claims to have all its rows.
      const list = left.length === 0 && this.partial ? undefined : left;
      this.#rebuild(pointer, list, childPointer(pointer, Math.min(at, left.length - 1)));
    };
    return this.#fieldset(place, [
      el("div", { class: "rr-rows" }, ...rows().map((_, at) => this.#row(item, place, at, () => remove(at)))),
      button({ class: "rr-button rr-add" }, add, "Add row", spoken(` to ${name}`)),
    ]);
  }

  /**
   * @param {Shape} shape
   * @param {Place} list
   * @param {number} at
   * @param {() => void} remove
   */
  #row(shape, list, at, remove) {
    const name = `${list.name} ${at + 1}`;
    const place = { ...list, pointer: childPointer(list.pointer, at), pattern: `${list.pattern}/*`, name };
    const isRecord = shape.type === "object";
    const cells = isRecord ? this.#members(shape, { ...place, context: ` (${name})` }) : [this.#part(shape, place)];
    // A cell is too narrow for a sentence, so its notes stand below the row.
    const notes = cells.flatMap((cell) => this.#fields.get(cell.dataset.pointer ?? "")?.notes.element ?? []);
    const row = el(
      "div",
      { class: "rr-row", "data-pointer": place.pointer, "data-cells": cells.length > 4 ? "many" : cells.length },
      el("div", { class: "rr-cells" }, ...cells),
      button({ class: "rr-button rr-remove", "aria-label": `Remove ${name}` }, remove),
      ...notes,
    );
    return isRecord ? this.#group(place.pointer, row) : row;
  }

  /**
   * @param {Place} place
   * @param {import("./dom.js").Child[]} children
   */
  #fieldset({ pointer, name, context }, children) {
    const legend = el("legend", {}, name, spoken(context));
    return this.#group(pointer, el("fieldset", { class: "rr-group", "data-pointer": pointer }, legend, ...children));
  }

  /**
   * @param {string} pointer
   * @param {HTMLElement} element
   */
  #group(pointer, element) {
    const notes = new Notes(this.take);
    element.append(notes.element);
    this.#groups.set(pointer, { element, notes });
    return element;
  }
}
