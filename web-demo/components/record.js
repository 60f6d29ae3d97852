// Records as the form holds them: plain JSON values, except that a number keeps the digits it was written with.

const ExactJson = /** @type {any} */ (JSON);

/**
 * JSON.parse, with each number as a JSON.rawJSON, which JSON.stringify writes back unchanged.
 * @param {string} json
 * @returns {any}
 */
export function parseExact(json) {
  return ExactJson.parse(
    json.trim(),
    (/** @type {string} */ _key, /** @type {unknown} */ value, /** @type {any} */ at) =>
      typeof value === "number" ? ExactJson.rawJSON(at.source) : value,
  );
}

/**
 * Digits with a decimal point at most, as a JSON number. Undefined for any other text.
 * @param {string} text
 */
export function plainNumber(text) {
  const [, sign, whole, fraction] = /^(?:\+|(-))?0*(\d*)(?:\.(\d*))?$/.exec(text.trim()) ?? [];
  if (whole === undefined || !/\d/.test(text)) return undefined;
  return ExactJson.rawJSON(`${sign ?? ""}${whole || "0"}${fraction ? `.${fraction}` : ""}`);
}

/**
 * Whether two values are written alike. One that is left out is null.
 * @param {unknown} one
 * @param {unknown} other
 */
export const isSame = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

/**
 * Whether it is a value, or holds one.
 * @param {unknown} value
 * @returns {boolean}
 */
export function isFilled(value) {
  return isObject(value) || Array.isArray(value) ? Object.values(value).some(isFilled) : (value ?? "") !== "";
}

/**
 * What stands in a Markdown fence, as models answer, or else the text itself.
 * @param {string} text
 */
export const withoutFence = (text) => /^ *```\w* *\r?\n(.*?)^ *```/ms.exec(text)?.[1].trim() ?? text;

/**
 * A value as an input shows it.
 * @param {unknown} value
 */
export function displayed(value) {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !ExactJson.isRawJSON(value);
}

/**
 * @param {string} pointer
 * @param {string | number} key
 */
export function childPointer(pointer, key) {
  return `${pointer}/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

/** @param {string} pointer */
export function keysOf(pointer) {
  return pointer
    .split("/")
    .slice(1)
    .map((token) => token.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/**
 * @param {any} value
 * @param {string} pointer
 * @returns {any}
 */
export function valueAt(value, pointer) {
  return keysOf(pointer).reduce((parent, key) => (Object.hasOwn(Object(parent), key) ? parent[key] : undefined), value);
}

/**
 * A copy of `parent` with one value set, and the objects that lead to it. `undefined` removes a key.
 * @param {any} parent
 * @param {string[]} keys
 * @param {unknown} value
 * @returns {any}
 */
export function withValue(parent, [key, ...rest], value) {
  if (key === undefined) return value;
  if (Array.isArray(parent) && /^\d+$/.test(key)) {
    const list = [...parent];
    list[Number(key)] = withValue(list[Number(key)], rest, value) ?? null;
    return list;
  }
  const entries = new Map(Object.entries(isObject(parent) ? parent : {}));
  entries.set(key, withValue(entries.get(key), rest, value));
  return Object.fromEntries([...entries].filter(([, entry]) => entry !== undefined));
}

/**
 * `stated_total` as "Stated total".
 * @param {string} name
 */
export function readable(name) {
  const words = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/[_-]+/g, " ");
  const lowered = words
    .trim()
    .toLowerCase()
    .replace(/\b(id|iban|vat|url)\b/g, (short) => short.toUpperCase());
  return lowered.charAt(0).toUpperCase() + lowered.slice(1);
}

/**
 * `/line_items/0/amount` as "Line items 1, amount".
 * @param {string} pointer
 */
export function fieldName(pointer) {
  const [first = "record", ...rest] = keysOf(pointer);
  const tail = rest.map((key) => (/^\d+$/.test(key) ? ` ${Number(key) + 1}` : `, ${readable(key).toLowerCase()}`));
  return readable(first) + tail.join("");
}
