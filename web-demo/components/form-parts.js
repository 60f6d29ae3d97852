// Builds the inputs of a record from its schema: nested objects, lists of rows, and the variants of unions.

import { button, el, spoken, uniqueId } from "./dom.js";
import { Field } from "./field.js";
import { Notes } from "./notes.js";
import { childPointer, displayed, isObject, readable, valueAt } from "./record.js";

/** @import { Kind } from "reread" */
/** @import { Child } from "./dom.js" */
/** @import { Choice } from "./notes.js" */
/** @import { Shape } from "./shape.js" */

/**
 * @typedef {object} Place Where a part of the form stands.
 * @property {string} pointer
 * @property {string} pattern The pointer, with `*` for each index.
 * @property {string} name
 * @property {string} context The row that it is in, for screen readers.
 * @property {unknown[]} within The definitions of the objects around it.
 */

/**
 * @typedef {object} Editor What the parts show, and what they can do.
 * @property {() => unknown} record
 * @property {Map<string, Kind>} kinds By pattern.
 * @property {string[]} selfChecks
 * @property {Map<string, number>} variants Those that were chosen, by pointer. An empty object does not tell its own.
 * @property {Map<string, unknown>} setAside What was typed under a variant that was left, by its number and pointer.
 * @property {import("./typed.js").Reader | undefined} read
 * @property {(pointer: string, value: unknown, shape: Shape) => void} type For a change that its input shows already.
 * @property {(pointer: string, value: unknown, shape: Shape | undefined, focus?: string) => void} set
 * @property {(list: string, at: number) => void} removeRow
 * @property {(pointer: string, choice: Choice) => void} choose
 */

export class FormParts {
  /** @type {Map<string, Field>} */
  fields = new Map();
  /** @type {Map<string, { element: HTMLElement, notes: Notes }>} Objects, lists and rows. */
  groups = new Map();
  #editor;

  /**
   * @param {Shape} shape
   * @param {Editor} editor
   */
  constructor(shape, editor) {
    this.#editor = editor;
    const place = { pointer: "", pattern: "", name: "Record", context: "", within: [] };
    const parts = shape.type === "object" ? this.#members(shape, place) : [this.#part(shape, place)];
    const isAccount = (/** @type {HTMLElement} */ part) => editor.selfChecks.includes(part.dataset.pointer ?? "");
    const summary = el("summary", {}, "What the record says of itself");
    /** Its self-check fields, which few people need to touch. */
    this.account = el(
      "details",
      { class: "rr-account", hidden: !parts.some(isAccount) },
      summary,
      this.#grid(parts.filter(isAccount)),
    );
    this.elements = [this.#grid(parts.filter((part) => !isAccount(part))), this.account];
  }

  /**
   * A field is too narrow for a sentence, so its notes stand below its row.
   * @param {HTMLElement[]} parts
   */
  #notesOf(parts) {
    return parts.flatMap(
      (part) => (part.matches(".rr-field") && this.fields.get(part.dataset.pointer ?? "")?.notes.element) || [],
    );
  }

  /** @param {HTMLElement[]} parts */
  #grid(parts) {
    // Fields close up within a grid, and must not pass a list or an object in doing so.
    let groups = 0;
    const runs = Map.groupBy(parts, (part) => (part.matches(".rr-field") ? groups : ++groups - 0.5));
    const withNotes = (/** @type {HTMLElement} */ part) => [part, ...this.#notesOf([part])];
    const grids = [...runs.values()].map((run) => el("div", { class: "rr-fields" }, ...run.flatMap(withNotes)));
    return grids.length === 1 ? grids[0] : el("div", { class: "rr-fields" }, ...grids);
  }

  /** @param {string} pointer */
  #valueAt(pointer) {
    return valueAt(this.#editor.record(), pointer);
  }

  /**
   * @param {Shape} shape
   * @param {Place} place
   * @returns {HTMLElement}
   */
  #part(shape, place) {
    if (shape.variants.length > 0) return this.#union(shape, place);
    if (shape.type === "array") return this.#fieldset(place, this.#rows(shape, place));
    return shape.type === "object" ? this.#object(shape, place) : this.#field(shape, place);
  }

  /**
   * @param {Shape} shape
   * @param {Place} place
   */
  #field(shape, { pointer, pattern, name, context }) {
    const { kinds, read, type, choose } = this.#editor;
    const field = new Field({
      ...{ pointer, shape, name, context, read },
      kind: kinds.get(pattern),
      value: this.#valueAt(pointer),
      onInput: (value) => type(pointer, value, shape),
      onChoose: (choice) => choose(pointer, choice),
    });
    this.fields.set(pointer, field);

    return field.element;
  }

  /**
   * @param {Shape} shape
   * @param {Place} place
   * @param {string[]} [hidden] Keys that something else shows.
   */
  #members(shape, place, hidden = []) {
    const inner = (/** @type {string} */ key, /** @type {string | undefined} */ title) => ({
      pointer: childPointer(place.pointer, key),
      pattern: childPointer(place.pattern, key),
      name: title ?? readable(key),
      context: place.context,
      within: [...place.within, shape.definition],
    });
    const shown = shape.keys.filter((key) => !hidden.includes(key)).map((key) => ({ key, member: shape.child(key) }));
    const value = this.#valueAt(place.pointer);
    const strays = isObject(value) ? Object.keys(value).filter((key) => !shape.keys.includes(key)) : [];
    return [
      ...shown.map(({ key, member }) => this.#part(member, inner(key, member.title))),
      ...strays.map((key) => this.#stray(inner(key, key))),
    ];
  }

  /**
   * A value that the spec has no field for is checked too, so it must be seen.
   * @param {Place} place
   */
  #stray({ pointer, name }) {
    const remove = button({}, () => this.#editor.set(pointer, undefined, undefined, ""), "Remove", spoken(` ${name}`));
    const what = el(
      "span",
      {},
      el("b", {}, name),
      " is not in this spec: ",
      displayed(this.#valueAt(pointer)) || "null",
    );
    return this.#group(pointer, name, el("div", { class: "rr-stray", "data-pointer": pointer }, what, remove));
  }

  /**
   * @param {Shape} shape
   * @param {Place} place
   */
  #object(shape, place) {
    const { pointer, name, within } = place;
    const set = (/** @type {unknown} */ value) => this.#editor.set(pointer, value, shape);
    // An object that may be absent is opened on request, which also ends a recursive schema.
    const optional = shape.nullable || within.includes(shape.definition);
    if (optional && !isObject(this.#valueAt(pointer))) {
      return this.#fieldset(place, [
        button({ class: "rr-button rr-add" }, () => set(shape.constants), "Add", spoken(` ${name}`)),
      ]);
    }
    return this.#fieldset(place, [
      this.#grid(this.#members(shape, place)),
      optional && button({}, () => set(undefined), "Remove", spoken(` ${name}`)),
    ]);
  }

  /**
   * @param {Shape} shape
   * @param {Place} place
   */
  #union(shape, place) {
    const { pointer, name, context } = place;
    const { variants, setAside, set } = this.#editor;
    const value = this.#valueAt(pointer) ?? undefined;
    const fits = shape.variants.map((variant) => (value === undefined ? 0 : variant.fit(value)));
    const [chosen = -1, best] = [variants.get(pointer), Math.max(...fits)];
    const at = fits[chosen] === best || value === undefined ? chosen : fits.indexOf(best);
    const options = shape.variants.map(({ variantName }, index) => el("option", { value: index }, variantName));
    const select = el(
      "select",
      { id: uniqueId(), name: `kind of ${pointer}` },
      el("option", { value: -1 }, "–"),
      ...options,
    );
    select.value = String(at);
    select.addEventListener("change", () => {
      variants.set(pointer, Number(select.value));
      setAside.set(`${at} ${pointer}`, this.#valueAt(pointer));
      const earlier = setAside.get(`${select.value} ${pointer}`);
      set(
        pointer,
        converted(this.#valueAt(pointer), shape.variants[Number(select.value)], earlier),
        shape,
        `kind of ${pointer}`,
      );
    });
    const label = el("label", { for: select.id }, "Kind", spoken(` of ${name}${context}`));
    const chooser = el("div", { class: "rr-field" }, label, select);
    const variant = shape.variants[at];
    if (variant?.type === "array") return this.#fieldset(place, [this.#grid([chooser]), ...this.#rows(variant, place)]);
    const constants = Object.keys(variant?.constants ?? {}).filter(
      (key) => fits[at] >= 0 && value?.[key] !== undefined,
    );
    const parts = !variant
      ? []
      : variant.type === "object"
        ? this.#members(variant, place, constants)
        : [this.#field(variant, place)];
    return this.#fieldset(place, [this.#grid([chooser, ...parts])]);
  }

  /**
   * @param {Shape} shape
   * @param {Place} place
   */
  #rows(shape, place) {
    const { pointer, name } = place;
    const item = shape.child();
    const rows = () => [this.#valueAt(pointer)].filter(Array.isArray).flat();
    const add = () =>
      this.#editor.set(
        pointer,
        [...rows(), item.type === "object" ? item.constants : null],
        shape,
        childPointer(pointer, rows().length),
      );
    return [
      el("div", { class: "rr-rows" }, ...rows().map((_, at) => this.#row(item, place, at))),
      button({ class: "rr-button rr-add" }, add, "Add row", spoken(` to ${name}`)),
    ];
  }

  /**
   * @param {Shape} shape
   * @param {Place} list
   * @param {number} at
   */
  #row(shape, list, at) {
    const name = `${list.name} ${at + 1}`;
    const place = { ...list, pointer: childPointer(list.pointer, at), pattern: `${list.pattern}/*`, name };
    const isRecord = shape.type === "object";
    const cells = isRecord ? this.#members(shape, { ...place, context: ` (${name})` }) : [this.#part(shape, place)];
    const row = el(
      "div",
      { class: "rr-row", "data-pointer": place.pointer, "data-cells": cells.length > 4 ? "many" : cells.length },
      el("div", { class: "rr-cells" }, ...cells),
      button({ class: "rr-button rr-remove", "aria-label": `Remove ${name}` }, () =>
        this.#editor.removeRow(list.pointer, at),
      ),
      ...this.#notesOf(cells),
    );
    return isRecord ? this.#group(place.pointer, name, row) : row;
  }

  /**
   * @param {Place} place
   * @param {Child[]} children
   */
  #fieldset({ pointer, name, context }, children) {
    const legend = el("legend", {}, name, spoken(context));
    return this.#group(
      pointer,
      name,
      el("fieldset", { class: "rr-group", "data-pointer": pointer }, legend, ...children),
    );
  }

  /**
   * @param {string} pointer
   * @param {string} name
   * @param {HTMLElement} element
   */
  #group(pointer, name, element) {
    const notes = new Notes(name, (choice) => this.#editor.choose(pointer, choice));
    element.append(notes.element);
    this.groups.set(pointer, { element, notes });
    return element;
  }
}

/**
 * What is left of a value in another variant: the keys that both have, beside what was typed there earlier.
 * @param {unknown} value
 * @param {Shape | undefined} variant
 * @param {unknown} earlier
 */
function converted(value, variant, earlier) {
  if (variant?.type !== "object") return earlier ?? (variant?.type === "array" ? [] : undefined);
  const shared = Object.entries(isObject(value) ? value : {}).filter(([key]) => variant.keys.includes(key));
  return { ...(isObject(earlier) ? earlier : {}), ...Object.fromEntries(shared), ...variant.constants };
}
