// Turns what callers pass into the text that the module takes, and refuses what would change on the way.

import { RereadError } from "./error.js";

/** @import { CheckOptions, FailureKind, Finding, LaidOut, LearningExample } from "./types/index.js" */

/**
 * @param {string | LaidOut} document
 * @returns {{ text: string, places?: string, hidden?: string }}
 */
export function readDocument(document) {
  if (typeof document !== "object" || typeof document?.places !== "string") return { text: documentText(document) };
  const { text, places, hidden = [], pages_without_text: scans = [] } = document;
  if (scans.length > 0) {
    const message = `page ${scans[0]} has no usable text layer`;
    throw new RereadError({ kind: "document", message, suggestion: "a scan needs OCR first" });
  }
  return { text: documentText(text), places, hidden: hidden.map((piece) => piece.text).join(" … ") };
}

/** @param {unknown} text */
function documentText(text) {
  if (typeof text === "string") return text;
  const message = `the document must be a string, not ${describe(text)}`;
  throw new RereadError({ kind: "document", message, suggestion: "pass its text, such as `await file.text()`" });
}

/**
 * A string is taken as it is, so its numbers keep every digit.
 * @param {FailureKind} kind
 * @param {unknown} value
 */
export function jsonText(kind, value) {
  if (typeof value === "string") return value;
  if (!Array.isArray(value) && Object.prototype.toString.call(value) !== "[object Object]") {
    throw new RereadError({ kind, message: `the ${kind} must be an object or JSON text, not ${describe(value)}` });
  }
  let json;
  try {
    json = JSON.stringify(value);
  } catch (cause) {
    throw RereadError.wrap(kind, `the ${kind} cannot be written as JSON`, cause);
  }
  const pointer = json.includes("null") ? findFalseNull(value) : undefined;
  if (pointer !== undefined) {
    throw new RereadError({ kind, message: `the ${kind} holds NaN, Infinity or an invalid Date`, pointer });
  }
  return json;
}

/**
 * Other keys are left out, so that examples may carry their owner's data.
 * @param {Iterable<LearningExample>} examples
 */
export function examplesText(examples) {
  if (typeof examples !== "object" || !examples?.[Symbol.iterator]) {
    throw new RereadError({ kind: "options", message: `the examples must be a list, not ${describe(examples)}` });
  }
  const written = Array.from(examples, (example, index) => {
    try {
      const { text, record, partial, locale, readings } = example ?? {};
      const others = readings?.map((reading) => jsonText("record", reading));
      return { text: documentText(text), record: jsonText("record", record), partial, locale, readings: others };
    } catch (cause) {
      if (!(cause instanceof RereadError)) throw cause;
      throw new RereadError({ kind: cause.kind, message: cause.message, pointer: `/${index}` }, { cause });
    }
  });
  return JSON.stringify(written);
}

/**
 * The options of one check. The module has no clock, so `today` is the local date unless it is given or null.
 * @param {...(CheckOptions | { findings?: Finding[] } | undefined)} layers Each overrides those before it, except where it is undefined.
 * @returns {Record<string, unknown>}
 */
export function checkOptions(...layers) {
  /** @type {Record<string, unknown>} */
  const options = {};
  for (const layer of layers) {
    if (typeof (layer ?? {}) !== "object") {
      throw new RereadError({ kind: "options", message: `the options must be an object, not ${describe(layer)}` });
    }
    for (const [name, value] of Object.entries(layer ?? {})) if (value !== undefined) options[name] = value;
  }
  if (options.today === undefined) options.today = localDate();
  const { minConfidence, second = null, ...others } = options;
  return {
    min_confidence: threshold(minConfidence),
    ...others,
    second: second === null ? undefined : jsonText("record", second),
  };
}

/**
 * JSON would turn NaN into null, which asks for the default.
 * @param {unknown} least
 */
function threshold(least) {
  if (least === undefined || least === null || (typeof least === "number" && least >= 0 && least <= 1)) return least;
  throw new RereadError({ kind: "options", message: "`minConfidence` must be a number from 0 to 1" });
}

function localDate() {
  const now = new Date();
  const twoDigits = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/**
 * A misspelt option is an error.
 * @param {object} others The options that are left when the known ones are taken out.
 * @param {string} known
 */
export function refuseUnknown(others, known) {
  const [name] = Object.keys(others);
  if (name) throw new RereadError({ kind: "options", message: `unknown option \`${name}\`, expected ${known}` });
}

/**
 * Points at a value that JSON.stringify turns into null, which would claim that the document lacks it.
 * @param {any} value
 * @returns {string | undefined}
 */
function findFalseNull(value) {
  if (typeof value === "number" || value instanceof Date) return Number.isFinite(Number(value)) ? undefined : "";
  if (typeof value !== "object" || value === null || value.toJSON) return undefined;
  for (const key of Object.keys(value)) {
    const rest = findFalseNull(value[key]);
    if (rest !== undefined) return `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}${rest}`;
  }
  return undefined;
}

/** @param {unknown} value */
function describe(value) {
  if (value === null || value === undefined) return String(value);
  const type = Object.prototype.toString.call(value).slice("[object ".length, -1);
  return `${"AEIO".includes(type[0]) ? "an" : "a"} ${type}`;
}
