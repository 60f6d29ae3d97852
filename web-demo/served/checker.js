// The validator in the page: the same module that the server runs. It only advises; the server checks again.

import { createValidator } from "../../validator-wasm/js/index.js";

/** @type {Map<string, ReturnType<typeof createValidator>>} */
const validators = new Map();

/**
 * What a workbench needs, to check a person's record as the server would before it stored it.
 * @param {string} specJson
 * @param {string} text
 * @param {import("./types.js").Reading} reading
 * @param {AbortSignal} left
 */
export async function openDocument(specJson, text, { locale, today, min_confidence, places, hidden }, left) {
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
  const help = await opened.form();
  left.addEventListener("abort", () => opened.close());

  /**
   * @param {string} json
   * @param {{ before?: string, partial: boolean }} state
   */
  const check = (json, { before, partial }) =>
    opened.check(partial ? json : help.tidy(json, before).record, { partial });
  return { spec: validator.info, help, check };
}
