// Presents reports as Standard Schema (version 1) results, which form libraries take.

import { RereadError } from "./error.js";
import { jsonText } from "./inputs.js";

/** @import { Report, StandardProps, StandardResult } from "./types/index.js" */

/**
 * @template R
 * @param {(json: string) => Report | Promise<Report>} check
 * @returns {StandardProps<R>}
 */
export function standardSchema(check) {
  return {
    version: 1,
    vendor: "reread",
    validate(value) {
      try {
        // Here a string is the value itself, and not the JSON text of one.
        const report = check(typeof value === "string" ? JSON.stringify(value) : jsonText("record", value));
        return report instanceof Promise ? report.then((done) => resultOf(done, value)) : resultOf(report, value);
      } catch (error) {
        // An empty number input often gives NaN: that is the user's mistake, not the program's.
        if (!(error instanceof RereadError && error.kind === "record")) throw error;
        return { issues: [{ message: error.message, path: pathOf(error.pointer ?? "", value) }] };
      }
    },
  };
}

/**
 * @param {Report} report
 * @param {unknown} value
 * @returns {StandardResult<any>}
 */
function resultOf({ findings }, value) {
  // Doubts are no issues: the person who fills in the form is the second reading.
  const errors = findings.filter(({ severity }) => severity === "error");
  if (errors.length === 0) return { value };
  return {
    issues: errors.map((finding) => ({ message: finding.message, path: pathOf(finding.field, value), finding })),
  };
}

/**
 * The keys of a JSON pointer, with list indexes as numbers.
 * @param {string} pointer
 * @param {any} value
 */
function pathOf(pointer, value) {
  const path = [];
  for (const token of pointer.split("/").slice(1)) {
    const key = Array.isArray(value) ? Number(token) : token.replaceAll("~1", "/").replaceAll("~0", "~");
    path.push(key);
    value = value?.[key];
  }
  return path;
}
