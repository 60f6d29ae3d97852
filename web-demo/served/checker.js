// The validator in the page: the same module that the server runs. It only advises; the server checks again.

import { createValidator } from "../../validator-wasm/js/index.js";

/** @type {Map<string, ReturnType<typeof createValidator>>} */
const validators = new Map();

/**
 * @param {string} specJson
 * @param {string} text
 * @param {import("./types.js").Reading} reading
 */
export async function openDocument(specJson, text, { locale, today, min_confidence, places, hidden }) {
  const compiled = validators.get(specJson) ?? createValidator(specJson);
  const validator = await compiled;
  validators.set(specJson, compiled);
  const opened = validator.open(text, {
    locale: locale ?? undefined,
    today: today ?? undefined,
    minConfidence: min_confidence,
    places,
    hidden,
  });
  return { spec: validator.info, opened };
}
