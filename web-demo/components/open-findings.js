// Which findings a person should see now, and what they can choose for each.

import { displayed, isFilled, isObject, valueAt } from "./record.js";

/** @import { Finding, Report } from "reread" */
/** @import { Choice } from "./notes.js" */

/** @typedef {{ text: string, from: string }} Reading Another value that somebody gave for a field. */

const GRAVITY = ["error", "doubt", "warning"];

/**
 * A half-filled form is not told what it still lacks: neither values, nor rows, nor the sums that need those.
 * @param {Finding} finding
 * @param {unknown} record
 */
export function isAboutTheUnfilled({ code, field, related }, record) {
  const isOpen = (/** @type {string} */ pointer) => {
    const value = valueAt(record, pointer);
    return !isFilled(value) || Array.isArray(value) || isObject(value);
  };
  const isOfTheDocument = field === "" && code !== "SCHEMA_VIOLATION";
  return (
    !isOfTheDocument && (code === "TOTAL_MISMATCH" || code === "EVIDENCE_MISSING" || [field, ...related].some(isOpen))
  );
}

/**
 * The report with only some of its findings, the gravest first.
 * @param {Report} report
 * @param {(finding: Finding) => boolean} isKept
 * @returns {Report}
 */
export function keeping(report, isKept) {
  const findings = report.findings.filter(isKept);
  findings.sort((one, other) => GRAVITY.indexOf(one.severity) - GRAVITY.indexOf(other.severity));

  const errors = findings.filter(({ severity }) => severity === "error");
  const unrefuted = findings.some(({ severity }) => severity === "doubt") ? "confirm" : "accept";
  const verdict = errors.some(({ retryable }) => retryable) ? "retry" : errors.length > 0 ? "review" : unrefuted;
  return { ...report, findings, verdict };
}

/**
 * @param {Finding[]} findings On one field.
 * @param {unknown} value Its present one.
 * @param {Reading[] | undefined} readings Undefined where nobody's word settles a doubt.
 * @returns {Choice[]}
 */
export function choicesFor(findings, value, readings) {
  const present = displayed(value);
  const isOnlyDoubted =
    readings &&
    findings.some(({ severity }) => severity === "doubt") &&
    findings.every(({ severity }) => severity !== "error");
  const printed = findings.flatMap(({ candidate }) =>
    typeof candidate === "string" ? [{ text: candidate, from: "printed" }] : [],
  );
  const byText = Map.groupBy([...printed, ...(readings ?? [])], ({ text }) => text);
  const sources = (/** @type {string} */ text) => [...new Set(byText.get(text)?.map(({ from }) => from))];
  const others = [...byText.keys()].filter((text) => text !== present).map((text) => ({ text, from: sources(text) }));
  return isOnlyDoubted ? [{ text: present, from: sources(present), isPresent: true }, ...others] : others;
}
