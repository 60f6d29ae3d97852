// Reads a JSON Schema as far as a form needs to: references followed, and null taken out of unions.

import { keysOf, valueAt } from "./record.js";

export class Shape {
  #schema;
  #root;

  /**
   * @param {any} schema
   * @param {any} [root] The schema in which `$ref` is looked up.
   */
  constructor(schema, root = schema) {
    this.#root = root;
    this.#schema = flatten(schema, root, new Set());
    const { type, enum: values, properties, items, title, description } = this.#schema;
    const types = [type ?? []].flat();

    /** @type {string | undefined} */
    this.title = title;
    /** @type {string | undefined} */
    this.description = description;
    /** @type {boolean} */
    this.nullable = types.includes("null") || (values?.includes(null) ?? false);
    /** @type {unknown[] | undefined} */
    this.choices = values?.filter((/** @type {unknown} */ value) => value !== null);
    /** @type {"object" | "array" | "choice" | "number" | "string" | "json"} `json` is any value, typed as JSON. */
    this.type = "json";

    if (properties) this.type = "object";
    else if (items || types.includes("array")) this.type = "array";
    else if (types.includes("number") || types.includes("integer")) this.type = "number";
    else if (types.includes("string")) this.type = "string";
    else if (types.includes("boolean")) this.choices ??= [true, false];
    if (this.choices) this.type = "choice";
  }

  /** The names of an object's properties, in the author's order. */
  get keys() {
    return Object.keys(this.#schema.properties ?? {});
  }

  /**
   * A property's shape, or that of a list's items. It is made on demand, since schemas may be recursive.
   * @param {string} [key]
   */
  child(key = "") {
    const { properties = {}, items = {} } = this.#schema;
    return new Shape(this.type === "array" ? items : Object.hasOwn(properties, key) ? properties[key] : {}, this.#root);
  }

  /** @param {string} pointer */
  at(pointer) {
    return keysOf(pointer).reduce((shape, key) => shape.child(key), /** @type {Shape} */ (this));
  }

  /** Equal for two shapes that come from one definition. */
  get definition() {
    return this.#schema.properties;
  }
}

/**
 * One schema with the keywords of its references and alternatives, so that the form has a place for all of them.
 * @param {any} schema
 * @param {any} root
 * @param {Set<string>} followed
 * @returns {Record<string, any>}
 */
function flatten(schema, root, followed) {
  const { $ref, allOf = [], anyOf = [], oneOf = [], ...own } = typeof schema === "object" ? schema : {};
  if ("const" in own) own.enum = [own.const];
  const parts = [...allOf, ...anyOf, ...oneOf].map((part) => flatten(part, root, followed));
  if ($ref && !followed.has($ref)) {
    const target = flatten(valueAt(root, decodeURIComponent($ref)), root, new Set(followed).add($ref));
    // A definition's title names its type, not the field.
    parts.push({ ...target, title: undefined });
  }
  const merged = [...parts, own].reduce(merge);
  const allowsAnyText = parts.some((part) => [part.type].flat().includes("string") && !part.enum);
  return allowsAnyText && !own.enum && allOf.length === 0 ? { ...merged, enum: undefined } : merged;
}

/**
 * @param {Record<string, any>} first
 * @param {Record<string, any>} second
 */
function merge(first, second) {
  /** @type {Record<string, any>} */
  const merged = { ...first, ...second, type: [first.type ?? [], second.type ?? []].flat() };
  if (first.enum && second.enum) merged.enum = [...new Set([...first.enum, ...second.enum])];
  if (first.properties && second.properties) merged.properties = { ...first.properties, ...second.properties };
  return merged;
}
