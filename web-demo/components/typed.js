// What the text of an input stands for. Core reads amounts and dates, as it does in the document.

import { displayed, parseExact, plainNumber } from "./record.js";

/** @import { Kind } from "reread" */
/** @import { Shape } from "./shape.js" */

/** @typedef {(kind: Kind, typed: string) => string[]} Reader */

/**
 * @typedef {object} Typed
 * @property {unknown} value The text itself where it was not understood, so that the record does not pass.
 * @property {string[]} [options] What it may mean, if that is not one thing.
 */

/** @type {Partial<Record<Kind, "figure" | "code">>} */
const READ = {
  number: "figure",
  days: "figure",
  months: "figure",
  "diff-line": "figure",
  date: "code",
  currency: "code",
  country: "code",
};

/**
 * The kind by which a field's text is read. A variant of a union may not be of the kind that its spec names.
 * @param {Shape} shape
 * @param {Kind | undefined} kind
 * @returns {Kind}
 */
export function kindOf(shape, kind = "text") {
  return shape.type === "number" && !shape.types.includes("string") && READ[kind] !== "figure" ? "number" : kind;
}

/**
 * @param {Shape} shape
 * @param {Kind} kind
 * @param {string} text
 * @param {Reader} [read] Without one, only plain digits are a number.
 * @returns {Typed}
 */
export function understand(shape, kind, text, read) {
  if (text.trim() === "") return { value: undefined };
  if (shape.type === "choice" || shape.type === "json") return { value: literal(shape, text) };
  const [isNumber, mayBeText] = [shape.type === "number", shape.types.includes("string")];
  const plain = isNumber ? plainNumber(text) : undefined;
  if (mayBeText && READ[kind] === "figure" && /^\s*0\d+\s*$/.test(text)) return { value: text.trim() };
  if (!READ[kind]) {
    const losesNothing = displayed(plain) === text && (shape.types.includes("number") || !text.includes("."));
    return { value: losesNothing ? plain : text };
  }
  // Only three decimals can be a thousands mark.
  if (plain && !(read && /^\D*[1-9]\d{0,2}\.\d{3}\s*$/.test(text))) return { value: plain };
  const options = read?.(kind, text) ?? [];
  if (options.length === 1) return { value: (isNumber && plainNumber(options[0])) || options[0] };
  return options.length > 0 || !mayBeText ? { value: text, options } : { value: text };
}

/**
 * @param {Shape} shape
 * @param {string} text
 */
function literal({ choices }, text) {
  try {
    return choices?.find((choice) => displayed(choice) === text) ?? parseExact(text);
  } catch {
    return text;
  }
}
