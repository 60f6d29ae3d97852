// A check in the page knows only the text. The stored document also knows what readings and people have confirmed.

/** @import { Report } from "reread" */
/** @import { Case } from "./types.js" */

/**
 * For each doubted value that is still as it was stored, drops the doubt if it is settled, and else gives it the stored
 * message, which says what the other readings gave.
 * @param {Report} report
 * @param {unknown} record The one that it is on.
 * @param {Pick<Case, "record" | "findings" | "grounding">} stored
 * @returns {Report}
 */
export function withWhatIsSettled(report, record, stored) {
  const findings = report.findings.flatMap((finding) => {
    const { severity, field } = finding;
    if (severity !== "doubt" || jsonAt(record, field) !== jsonAt(stored.record, field)) return [finding];
    if (["readings", "person"].includes(stored.grounding[field]?.confirmed_by ?? "")) return [];
    return [stored.findings.find((open) => open.severity === "doubt" && open.field === field) ?? finding];
  });
  const isSettled = report.verdict === "confirm" && findings.every(({ severity }) => severity !== "doubt");
  return { ...report, findings, verdict: isSettled ? "accept" : report.verdict };
}

/**
 * @param {any} value
 * @param {string} pointer
 */
function jsonAt(value, pointer) {
  for (const step of pointer.split("/").slice(1)) value = value?.[step.replaceAll("~1", "/").replaceAll("~0", "~")];
  return JSON.stringify(value ?? null);
}
