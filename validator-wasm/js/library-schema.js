// Takes a schema of Zod, or of any other library that implements Standard JSON Schema, as a spec.

import { RereadError } from "./error.js";
import { jsonText } from "./inputs.js";

/** @import { Check, LibraryIssue, LibraryResult, LibrarySchema, OwnFinding } from "./types/index.js" */

/** The rule under which core decides whether the model or the document is at fault. */
const VALIDATOR = "schema_validator";
/** More say the same thing again. */
const MOST_ISSUES = 100;

/** @param {any} spec */
export function specText(spec) {
  const standard = spec?.["~standard"];
  if (!standard) return jsonText("spec", spec);
  if (!standard.jsonSchema) {
    const message = `this ${standard.vendor} schema cannot describe itself as JSON Schema`;
    throw new RereadError({
      kind: "spec",
      message,
      suggestion: "use Zod 4.2 or later, and not zod/mini, or pass its JSON Schema",
    });
  }
  try {
    return JSON.stringify(standard.jsonSchema.input({ target: "draft-2020-12" }));
  } catch (cause) {
    const message = `the schema has no form in JSON: ${cause instanceof Error ? cause.message : cause}`;
    const suggestion = "a record holds only JSON, so write a date as z.iso.date()";
    throw new RereadError({ kind: "spec", message, suggestion }, { cause });
  }
}

/**
 * The schema's own refinements, which JSON Schema cannot express.
 * @param {any} spec
 * @returns {Record<string, Check<any>>}
 */
export function checksOf(spec) {
  /** @type {LibrarySchema["~standard"] | undefined} */
  const standard = spec?.["~standard"];
  if (!standard?.validate) return {};
  const findings = (/** @type {LibraryResult} */ { issues = [] }) => issues.slice(0, MOST_ISSUES).map(findingOf);
  return {
    [VALIDATOR](record) {
      const result = standard.validate(record);
      return result instanceof Promise ? result.then(findings) : findings(result);
    },
  };
}

/**
 * @param {LibraryIssue & { code?: string }} issue
 * @returns {OwnFinding}
 */
function findingOf({ message, path = [], code = "custom" }) {
  const keys = path.map((step) => String(typeof step === "object" ? step.key : step));
  const field = keys.map((key) => `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
  const sentence = message.replace(/\.?$/, ".");
  // Zod and ArkType name their own checks. Those are about a value's form, which is the model's to fix.
  if (["custom", "predicate"].includes(code)) return { field, message: sentence };
  return { field, code: "SCHEMA_VIOLATION", message: `${keys.join(".") || "The record"}: ${sentence}` };
}
