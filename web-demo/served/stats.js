// The statistics: what stands out and its remedy, failures by every trait, the audit, and dismissed review findings.

import { button, counted, el, sentence, switcher } from "../components/dom.js";
import { api } from "./api.js";
import { bar, interval, legend, table } from "./charts.js";
import { ask } from "../components/dialog.js";
import { link, notify, panel, percent, reload, whole } from "./parts.js";

/** @import { Audit, Count, Doubted, Group, Page, Pattern, Slice, Standout, Stats, Tally, Visit } from "./types.js" */

/** Longer lists are cut here. `reread stats --json` has all. */
const MOST_ROWS = 15;

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function statsPage({ query }) {
  const filter = { spec: query.spec, spec_version: query.spec_version, locale: query.locale, country: query.country };
  /** @type {Stats} */
  const stats = await api("stats", { query: filter });
  const only = Object.values(filter).filter(Boolean).join(", ");
  const scope = only && el("p", { class: "aside" }, `Only ${only}. `, el("a", { href: link("stats") }, "Show all"));
  // The escape rate, the dismissals and the examples to learn from are not counted by filter.
  const ofAll = only ? [] : [auditPanel(stats.audit), stats.patterns.length > 0 && patterns(stats.patterns)];
  const hasDocuments = stats.totals.documents > 0;
  const standouts = await Promise.all(stats.standouts.map((one) => standout(one, filter)));
  const content = el(
    "div",
    { class: "page" },
    el("div", { class: "heading" }, el("h1", {}, "Stats"), scope),
    hasDocuments
      ? overview(stats.totals)
      : el("div", { class: "empty panel" }, el("h2", {}, only ? "No document matches" : "No documents yet")),
    ...(only && only !== filter.spec ? [] : stats.learning.map(learning)),
    ...standouts,
    stats.failures.length > 0 && failures(stats, filter),
    stats.doubts.length > 0 && doubts(stats.doubts),
    hasDocuments && slices(stats, filter),
    ...ofAll,
  );
  return { title: "Stats", content };
}

/** @param {Tally} totals */
function overview(totals) {
  const { documents, accepted, review, failed, rejected } = totals;
  const figures = {
    Documents: whole(documents),
    "Right the first time": percent(totals.first_pass_rate),
    "Corrected by a retry": whole(totals.mended_by_retry),
    "Tokens per accepted record": whole(totals.tokens_per_accepted),
    "Calls made": whole(totals.calls),
    "Calls saved by not retrying": whole(totals.calls_saved),
  };
  return el(
    "div",
    { class: "panel body stack" },
    el(
      "dl",
      { class: "figures" },
      ...Object.entries(figures).map(([name, figure]) => el("div", {}, el("dt", {}, name), el("dd", {}, figure))),
    ),
    bar({ accepted, review, failed, rejected }, documents, ""),
    legend({
      accepted: `${whole(accepted)} accepted`,
      review: `${whole(review)} in review`,
      failed: `${whole(failed)} failed`,
      rejected: `${whole(rejected)} rejected`,
    }),
  );
}

/** @param {Stats["learning"][0]} advice */
function learning({ summary, command }) {
  const steps = [
    el("p", {}, summary),
    el("pre", { class: "rr-feedback" }, command),
    el("p", { class: "aside" }, "Then start the server with the new file as its --spec. No stored call is repeated."),
  ];
  return panel("Fewer second readings", [], el("div", { class: "body stack" }, ...steps));
}

/**
 * @param {Standout} standout
 * @param {Visit["query"]} filter
 */
async function standout({ document_type: spec, rule, field, summary, examples, remedies }, filter) {
  // Retries or people may have settled them all.
  const { items: waiting } = await api("review", { query: { spec, rule, limit: 1 } });
  const example = (/** @type {Standout["examples"][0]} */ { document_id, path, message }) =>
    el("p", {}, el("a", { href: link(`review/${document_id}`, { from: "documents" }) }, path), el("br"), message);
  const remedy = (/** @type {Standout["remedies"][0]} */ { advice, spec_lines }, /** @type {number} */ at) =>
    el("div", {}, el("p", {}, advice), specLines(spec_lines, at === 0));
  const element = panel(
    `${rule} stands out${field && ` on ${field}`}`,
    [
      el(
        "p",
        { class: "codes" },
        waiting.length > 0 && el("a", { href: link("queue", { spec, rule }) }, "Review these"),
        el("a", { href: link("documents", { ...filter, spec, rule }) }, "Show these documents"),
      ),
    ],
    el(
      "div",
      { class: "body stack" },
      el("p", {}, summary),
      el(
        "div",
        { class: "columns" },
        el("div", { class: "stack" }, el("h3", {}, "Examples"), ...examples.map(example)),
        el("div", { class: "stack" }, el("h3", {}, "What to change"), ...remedies.map(remedy)),
      ),
    ),
  );
  element.classList.add("standout");
  return element;
}

/**
 * @param {string | null} lines
 * @param {boolean} [open]
 */
function specLines(lines, open) {
  const summary = el("summary", { class: "aside" }, "Lines for the spec");
  return lines && el("details", { open }, summary, el("pre", { class: "rr-feedback" }, lines));
}

/**
 * A panel that shows one of several views of the same figures.
 * @param {string} title
 * @param {Record<string, () => HTMLElement>} views
 */
function switching(title, views) {
  const body = el("div", { class: "body" });
  const show = (/** @type {string} */ name) => body.replaceChildren(views[name]());
  show(Object.keys(views)[0]);
  return panel(title, [switcher(`${title} by`, Object.keys(views), show).element], body);
}

/**
 * @template Row
 * @param {Parameters<typeof table>[0]} columns
 * @param {Row[]} rows
 * @param {(row: Row) => import("../components/dom.js").Child[]} cells
 */
function topRows(columns, rows, cells) {
  const rest = rows.length > MOST_ROWS && el("p", { class: "aside" }, `And ${whole(rows.length - MOST_ROWS)} more.`);
  return el("div", { class: "stack" }, table(columns, rows.slice(0, MOST_ROWS).map(cells)), rest);
}

/**
 * @param {Stats} stats
 * @param {Visit["query"]} filter
 */
function failures({ failures, by_code, by_rule, by_field }, filter) {
  /**
   * @template {Count} Row
   * @param {string} name
   * @param {Row[]} rows
   * @param {(row: Row) => Node | string} label
   */
  const view = (name, rows, label) => () =>
    topRows(
      [{ name }, { name: "Documents", kind: "chart" }, { name: "Corrected by a retry", kind: "number" }],
      rows,
      (row) => [
        label(row),
        bar({ count: row.documents }, rows[0].documents, whole(row.documents)),
        row.retried > 0 ? `${percent(row.mend_rate)} of ${whole(row.retried)}` : "not retried",
      ],
    );
  const named = (/** @type {Group} */ { name }) => name || "the whole record";
  const ruleLink = (/** @type {string} */ rule) => el("a", { href: link("documents", { ...filter, rule }) }, rule);
  return switching("Failures", {
    All: view("Failure", failures, ({ code, rule, field }) =>
      el("span", {}, ruleLink(rule), ` ${field} `, el("code", { "data-minor": true }, code)),
    ),
    Code: view("Code", by_code, named),
    Rule: view("Rule", by_rule, ({ name }) => ruleLink(name)),
    Field: view("Field", by_field, named),
  });
}

/** @param {Doubted[]} rows */
function doubts(rows) {
  const fields = topRows(
    [
      { name: "Field" },
      { name: "Type", minor: true },
      { name: "Doubted", kind: "chart" },
      { name: "Readings differ", kind: "number" },
    ],
    rows,
    ({ field, document_type, doubted, doubt_rate, differ_rate }) => [
      field || "the whole record",
      document_type,
      bar({ count: doubt_rate ?? 0 }, 1, percent(doubt_rate)),
      `${percent(differ_rate)} of ${whole(doubted)}`,
    ],
  );
  return panel("Doubts", [], el("div", { class: "body" }, fields));
}

/**
 * @param {Stats} stats
 * @param {Visit["query"]} filter
 */
function slices(stats, filter) {
  const view = (/** @type {string} */ title, /** @type {Slice[]} */ rows, /** @type {string} */ key) => () =>
    topRows(
      [
        { name: title },
        { name: "Documents", kind: "chart" },
        { name: "Right the first time", kind: "number" },
        { name: "Commonest failure", minor: true },
      ],
      rows,
      ({ name, documents, accepted, review, failed, rejected, first_pass_rate, failures: [commonest] }) => [
        name === null ? "Not known" : el("a", { href: link("stats", { ...filter, [key]: name }) }, name),
        bar({ accepted, review, failed, rejected }, rows[0].documents, whole(documents)),
        percent(first_pass_rate),
        commonest ? `${commonest.rule} ${commonest.field}` : "none",
      ],
    );
  return switching("Documents", {
    Type: view("Type", stats.by_document_type, "spec"),
    Locale: view("Locale", stats.by_locale, "locale"),
    Country: view("Country", stats.by_country, "country"),
    "Spec version": view("Spec version", stats.by_spec_version, "spec_version"),
  });
}

/** @param {Audit} audit */
function auditPanel({ share, waiting, audited, wrong, escape_rate }) {
  const value = String(Number((share * 100).toFixed(4)));
  async function setShare() {
    const typed = await ask({
      title: "Audit accepted records",
      label: "Share to sample, in percent",
      action: "Save",
      value,
    });
    if (typed === null) return;
    const given = Number(typed.replace(/\s*%$/, "").replace(",", "."));
    if (Number.isNaN(given)) throw new Error("write the share as a number, such as 2 or 0.5");
    await api("audit", { method: "PUT", body: { share: given / 100 } });
    reload();
  }
  const found = escape_rate
    ? `${whole(wrong)} of ${counted(audited, "audited record")} had to be changed or rejected. With 95% confidence, ` +
      `${percent(escape_rate.low)} to ${percent(escape_rate.high)} of accepted records are wrong.`
    : "Nobody has audited an accepted record yet, so it is not known how many are wrong.";
  return panel(
    "Escape rate",
    [button({}, () => setShare().catch((error) => notify(sentence(error))), "Set the share…")],
    el(
      "div",
      { class: "body stack" },
      escape_rate && interval(escape_rate, percent(escape_rate.rate)),
      el("p", {}, found),
      el(
        "p",
        { class: "aside" },
        `${value}% of accepted records are sampled. `,
        waiting > 0 && el("a", { href: link("queue", { audit: true }) }, `Audit ${counted(waiting, "record")}`),
      ),
    ),
  );
}

/** @param {Pattern[]} rows */
function patterns(rows) {
  const items = rows.map(({ detected_pattern, dismissed, accepted, dismissal, recommendation, advice, spec_lines }) => {
    const counts = `${whole(dismissed)} dismissed, ${whole(accepted)} accepted; 95% interval ${percent(dismissal.low)} to ${percent(dismissal.high)}`;
    return el(
      "li",
      { class: "columns" },
      el(
        "div",
        {},
        el("h3", {}, detected_pattern),
        interval(dismissal, percent(dismissal.rate)),
        el("p", { class: "aside" }, counts),
      ),
      el(
        "div",
        {},
        el("p", {}, el("span", { class: "badge", "data-state": recommendation }, advice)),
        specLines(spec_lines),
      ),
    );
  });
  return panel("Dismissed review findings", [], el("ul", { class: "patterns" }, ...items));
}
