// Reads a JSON Schema as far as a form needs to: references followed, null taken out of unions, and the alternatives
// that need different inputs kept apart.

import { isObject, isSame, readable, valueAt } from "./record.js";

/** @typedef {Record<string, any>} Flat A schema without references or alternatives. */

/** Unions within unions multiply. */
const MOST_ALTERNATIVES = 64;

export class Shape {
  #schema;
  #root;

  /**
   * @param {any} schema
   * @param {any} [root] The schema in which `$ref` is looked up.
   */
  constructor(schema, root = schema) {
    const all = alternatives(schema, root, new Set());
    const kinds = distinct(all.filter((one) => !isNull(one)));
    this.#root = root;
    this.#schema = kinds.length === 1 ? kinds[0] : {};
    const { type, enum: values, properties, items } = this.#schema;

    /** @type {string[]} */
    this.types = [type ?? []].flat();
    /** @type {string | undefined} */
    this.title = all[0]?.title;
    /** @type {string | undefined} */
    this.description = all[0]?.description;
    this.nullable = all.some((one) => isNull(one) || one.enum?.includes(null));
    /** @type {unknown[] | undefined} */
    this.choices = values?.filter((/** @type {unknown} */ value) => value !== null);
    /** @type {Shape[]} Empty unless there are several. */
    this.variants = kinds.length > 1 ? kinds.map((one) => new Shape(one, root)) : [];
    /** @type {"object" | "array" | "choice" | "number" | "string" | "json"} `json` is any value, typed as JSON. */
    this.type = "json";

    if (properties) this.type = "object";
    else if (items || this.types.includes("array")) this.type = "array";
    else if (this.types.includes("number") || this.types.includes("integer")) this.type = "number";
    else if (this.types.includes("string")) this.type = "string";
    else if (this.types.includes("boolean")) this.choices ??= [true, false];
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

  /** Equal for two shapes that come from one definition. */
  get definition() {
    return this.#schema.properties;
  }

  /** The properties that can have only one value, such as a union's discriminator. */
  get constants() {
    const pairs = this.keys.map((key) => /** @type {const} */ ([key, this.child(key).choices]));
    return Object.fromEntries(pairs.flatMap(([key, choices]) => (choices?.length === 1 ? [[key, choices[0]]] : [])));
  }

  /** What to call it among variants. */
  get variantName() {
    const plain = { array: "List", object: this.keys.slice(0, 3).join(", ") }[String(this.type)] ?? "Single value";
    return readable(String(this.#schema.typeName ?? Object.values(this.constants)[0] ?? plain));
  }

  /**
   * How well a value suits it: below 0 if the value belongs to another variant.
   * @param {unknown} value
   */
  fit(value) {
    if (Array.isArray(value) !== (this.type === "array")) return -1;
    if (!isObject(value)) return this.type === "object" ? -1 : 0;
    if (this.type !== "object") return this.type === "json" ? 0 : -1;
    const stated = Object.entries(this.constants).filter(([key]) => key in value);
    if (stated.some(([key, constant]) => !isSame(value[key], constant))) return -1;
    return 100 * stated.length + this.keys.filter((key) => key in value).length;
  }
}

/**
 * @param {any} schema
 * @param {any} root
 * @param {Set<string>} followed
 * @returns {Flat[]}
 */
function alternatives(schema, root, followed) {
  const { $ref, allOf = [], anyOf = [], oneOf = [], ...own } = typeof schema === "object" ? schema : {};
  if ("const" in own) own.enum = [own.const];
  const within = (/** @type {any} */ part) => alternatives(part, root, followed);
  // A part's title names its type, not the field.
  const asType = (/** @type {Flat} */ { title, ...one }) => ({ typeName: title, ...one });
  const unions = [anyOf, oneOf].filter((parts) => parts.length > 0).map((parts) => parts.flatMap(within));
  /** @type {Flat[][]} */
  const factors = [...allOf.map(within), ...unions.map((all) => all.map((/** @type {Flat} */ one) => asType(one)))];
  if ($ref && !followed.has($ref)) {
    const targets = alternatives(valueAt(root, decodeURIComponent($ref)), root, new Set(followed).add($ref));
    factors.push(
      targets.map((one) => ({ ...asType(one), typeName: one.typeName ?? one.title ?? $ref.split("/").pop() })),
    );
  }
  factors.push(
    [own.type ?? []].flat().length > 1 ? own.type.map((/** @type {string} */ type) => only(own, type)) : [own],
  );
  return factors.reduce((all, factor) =>
    all.flatMap((one) => factor.map((other) => both(one, other))).slice(0, MOST_ALTERNATIVES),
  );
}

/**
 * @param {Flat} schema
 * @param {string} type One of its types.
 * @returns {Flat}
 */
function only({ properties, items, ...others }, type) {
  return {
    ...others,
    type,
    ...(type === "object" && properties && { properties }),
    ...(type === "array" && { items }),
  };
}

/**
 * @param {Flat} first
 * @param {Flat} second
 * @returns {Flat}
 */
function both(first, second) {
  const properties = first.properties && second.properties && { ...first.properties, ...second.properties };
  return { ...first, ...second, ...(properties && { properties }), ...(isNull(first) && { type: "null" }) };
}

/** @param {Flat} schema */
function isNull({ type, enum: values }) {
  return String(type) === "null" || (values?.length === 1 && values[0] === null);
}

/**
 * Each kind of object and of list, and then all single values as one, since one input takes those.
 * @param {Flat[]} all
 * @returns {Flat[]}
 */
function distinct(all) {
  const isSingle = (/** @type {Flat} */ one) => !one.properties && !one.items && String(one.type) !== "array";
  const compound = new Map(all.filter((one) => !isSingle(one)).map((one) => [one.properties ?? one.items, one]));
  const singles = all.filter(isSingle);
  const listed = singles.map((one) => one.enum ?? (one.type === "boolean" ? [true, false] : undefined));
  const single = {
    type: singles.flatMap(({ type }) => type ?? []),
    enum: listed.every(Boolean) ? [...new Set(listed.flat())] : undefined,
  };
  return [...compound.values(), ...(singles.length > 0 ? [single] : [])];
}
