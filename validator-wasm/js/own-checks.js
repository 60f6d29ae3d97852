// Runs a user's checks, and hands their findings to the module, which gives the verdict and words the feedback.

import { RereadError } from "./error.js";

/** @import { Check, CheckResult, Finding, OwnFinding, Report } from "./types/index.js" */

/** @typedef {(findings?: Finding[]) => Report} Judge Checks one record in the module, with these findings added. */

export class OwnChecks {
  /** @type {[rule: string, check: Check<any>][]} */
  #checks;
  /** Those of a library's schema, which take a record of any shape. */
  #ofSchema;

  /**
   * @param {Record<string, Check<any>>} checks
   * @param {Record<string, Check<any>>} ofSchema
   */
  constructor(checks, ofSchema) {
    this.#ofSchema = Object.entries(ofSchema);
    this.#checks = [...this.#ofSchema, ...Object.entries(checks)];
    if (typeof checks !== "object" || Array.isArray(checks) || this.#checks.some(([, f]) => typeof f !== "function")) {
      throw new RereadError({ kind: "options", message: "`checks` must map each rule's name to a function" });
    }
  }

  /**
   * The report, which is a promise only if a check returned one.
   * @param {string} text
   * @param {string} json
   * @param {Judge} judge
   */
  judge(text, json, judge) {
    const report = judge();
    const join = (/** @type {Finding[]} */ findings) => (findings.length > 0 ? judge(findings) : report);
    const findings = this.#run(text, json, report);
    return findings instanceof Promise ? findings.then(join) : join(findings);
  }

  /**
   * @param {string} text
   * @param {string} json
   * @param {Judge} judge
   */
  judgeNow(text, json, judge) {
    return refusePromise(this.judge(text, json, judge), "use `open(text).checkAsync(record)`");
  }

  /**
   * The checks' findings on a model's reply, which need not be JSON at all.
   * @param {string} text
   * @param {string} json
   * @param {Judge} judge
   */
  findings(text, json, judge) {
    if (this.#checks.length === 0) return [];
    try {
      return this.#run(text, json, judge());
    } catch (error) {
      if (error instanceof RereadError && error.kind === "record") return [];
      throw error;
    }
  }

  /**
   * @param {string} text
   * @param {string} json
   * @param {Judge} judge
   */
  findingsNow(text, json, judge) {
    return refusePromise(this.findings(text, json, judge), "use `extract`, or give the event its `findings`");
  }

  /**
   * @param {string} text
   * @param {string} json
   * @param {Report} report
   * @returns {Finding[] | Promise<Finding[]>}
   */
  #run(text, json, report) {
    const checks = report.breaks_schema ? this.#ofSchema : this.#checks;
    if (checks.length === 0) return [];

    const record = JSON.parse(json.trim());
    const results = checks.map(([rule, check]) => {
      /** @type {(cause: unknown) => never} */
      const fail = (cause) => {
        throw RereadError.wrap("check", `the check "${rule}" failed`, cause);
      };
      const completeAll = (/** @type {CheckResult} */ found) =>
        [found]
          .flat()
          .flatMap((finding) => finding || [])
          .map((finding) => complete(finding, rule));
      try {
        const found = check(record, { text, grounding: report.grounding });
        return isThenable(found) ? Promise.resolve(found).then(completeAll).catch(fail) : completeAll(found);
      } catch (cause) {
        return fail(cause);
      }
    });
    if (results.some(isThenable)) return Promise.all(results).then((lists) => lists.flat());
    return /** @type {Finding[][]} */ (results).flat();
  }
}

/**
 * @template T
 * @param {T | Promise<T>} result
 * @param {string} suggestion
 * @returns {T}
 */
function refusePromise(result, suggestion) {
  if (!(result instanceof Promise)) return result;
  result.catch(() => {});
  const message = "a check returned a promise, as Zod also does when a refinement throws";
  throw new RereadError({ kind: "check", message, suggestion });
}

/**
 * @param {any} value
 * @returns {value is PromiseLike<any>}
 */
function isThenable(value) {
  return typeof value?.then === "function";
}

/**
 * @param {OwnFinding} finding
 * @param {string} rule
 * @returns {Finding}
 */
function complete(finding, rule) {
  if (typeof finding?.message !== "string") throw new TypeError("a finding needs a `message`");
  const { severity = "error", retryable = true, field = "", related = [], spans = [] } = finding;
  const { code = severity === "doubt" ? "UNCONFIRMED" : "RULE_FAILED" } = finding;
  if (field !== "" && !field.startsWith("/")) throw new TypeError(`\`field\` must be a pointer, such as "/${field}"`);
  // The module finds their lines and boxes.
  const unplaced = spans.map(({ start, end }) => ({ start, end, line: 0 }));
  return { ...finding, code, rule, severity, retryable, field, related, spans: unplaced };
}
