// Specs as people write them. The module takes JSON, so YAML is read here, by a library loaded on first use.

/** @param {object} spec */
export async function specToText(spec) {
  const { dump, CORE_SCHEMA } = await import("js-yaml");
  return dump(spec, { schema: CORE_SCHEMA, flowLevel: 3, lineWidth: -1, noRefs: true });
}

/**
 * @param {string} text YAML or JSON.
 * @returns {Promise<string | object>}
 */
export async function specFromText(text) {
  // JSON goes to the module as it is, with every digit of its numbers.
  if (/^\s*\{\s*"/.test(text)) return text.trim();
  const { load, CORE_SCHEMA } = await import("js-yaml");
  // The core schema leaves dates as strings.
  return /** @type {object} */ (load(text, { schema: CORE_SCHEMA }));
}
