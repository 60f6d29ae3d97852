// A check in the page knows only the text. The stored document also knows what readings and people have confirmed, and
// what only the server can find.

import { keeping } from "../components/open-findings.js";
import { isSame, valueAt } from "../components/record.js";

/** @import { Finding, Report } from "reread" */
/** @import { Case } from "./types.js" */

/**
 * Findings on values that are still as they were stored get what the store knows: a doubt that is settled goes, one that
 * is open says what the other readings gave, and those from outside, such as a duplicate key, are added.
 * @param {Report} report
 * @param {unknown} record The one that it is on.
 * @param {Pick<Case, "record" | "findings" | "outside_findings" | "grounding">} stored
 * @returns {Report}
 */
export function withWhatIsStored(report, record, stored) {
  const isAsStored = (/** @type {string} */ pointer) =>
    isSame(valueAt(record, pointer), valueAt(stored.record, pointer));
  const isOldDoubt = (/** @type {Finding} */ { severity, field }) => severity === "doubt" && isAsStored(field);
  const told = report.findings.map((finding) => {
    const open =
      isOldDoubt(finding) &&
      stored.findings.find(({ severity, field }) => severity === "doubt" && field === finding.field);
    return open ? { ...finding, message: open.message } : finding;
  });
  const outside = stored.outside_findings.filter(({ field, related }) => [field, ...related].every(isAsStored));
  const isSettled = (/** @type {Finding} */ finding) =>
    isOldDoubt(finding) && ["readings", "person"].includes(stored.grounding[finding.field]?.confirmed_by ?? "");
  return keeping({ ...report, findings: [...told, ...outside] }, (finding) => !isSettled(finding));
}
