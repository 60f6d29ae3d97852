// The queue: what waits for a person, oldest first, and the records that are sampled for audit.

import { button, counted, el, sentence, spoken } from "../components/dom.js";
import { api } from "./api.js";
import { hasDraft } from "./drafts.js";
import { bindKeys } from "./keys.js";
import { badge, gravest, link, notify, stepThrough, time, whole } from "./parts.js";
import { queueFilter } from "./trail.js";

/** @import { Page, Queue, QueueItem, Visit } from "./types.js" */

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function queuePage({ query, left }) {
  const filter = queueFilter(query);
  /** @type {Queue} */
  const first = await api("review", { query: filter });
  const list = el("ol", { class: "rows panel", "aria-label": "Documents", hidden: first.items.length === 0 });
  const more = button({}, () => showMore().catch((error) => notify(sentence(error))), "Show more");
  let after = first.next;

  /** @param {Queue} page */
  function append({ items, next }) {
    const rows = items.map((item) => row(item, filter));
    list.append(...rows);
    [after, more.hidden] = [next, next === null];
    return rows[0];
  }
  const showMore = async () =>
    append(await api("review", { query: { ...filter, after } }))
      ?.querySelector("a")
      ?.focus();
  append(first);
  bindKeys(stepThrough(list), left);

  const content = el(
    "div",
    { class: "page" },
    el("div", { class: "heading" }, el("h1", {}, "Queue"), tabs(first, filter), remarks(first, filter)),
    list,
    first.items.length === 0 && nothing(filter),
    more,
  );
  return { title: "Queue", content };
}

/**
 * @param {Queue} queue
 * @param {Visit["query"]} filter
 */
function tabs({ counts }, { audit, spec, rule }) {
  const tab = (/** @type {string} */ name, /** @type {number} */ count, /** @type {boolean} */ isAudit) =>
    el(
      "a",
      { href: link("queue", { audit: isAudit, spec, rule }), "aria-current": isAudit === Boolean(audit) && "true" },
      `${name} `,
      // The counts are those of the whole queue.
      !spec && !rule && el("b", {}, whole(count)),
    );
  return el(
    "div",
    { class: "rr-switch" },
    tab("Not accepted", counts.review + counts.failed, false),
    tab("Audit", counts.audit, true),
  );
}

/**
 * @param {Queue} queue
 * @param {Visit["query"]} filter
 */
function remarks({ pending }, { audit, spec, rule }) {
  const only = [spec, rule && `rule ${rule}`].filter(Boolean).join(", ");
  return el(
    "p",
    { class: "aside" },
    pending > 0 && el("a", { href: link("documents") }, `${counted(pending, "document")} not extracted yet`),
    " ",
    only && `Only ${only}. `,
    only && el("a", { href: link("queue", { audit }) }, "Show all"),
  );
}

/** @param {Visit["query"]} filter */
function nothing({ audit }) {
  const hint = audit
    ? ["Set the share of accepted records to audit on the ", el("a", { href: link("stats") }, "stats page"), "."]
    : ["What the validator does not accept comes here. ", el("a", { href: link("upload") }, "Upload a document"), "."];
  return el("div", { class: "empty panel" }, el("h2", {}, "Nothing waits"), el("p", {}, ...hint));
}

/**
 * @param {QueueItem} item
 * @param {Visit["query"]} filter
 */
function row({ id, path, spec, status, message, findings, attempts, updated_at }, filter) {
  const causes = gravest(findings);
  const codes = [...new Set(causes.map(({ code }) => code))].slice(0, 3);
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("a", { class: "opens", href: link(`review/${id}`, filter) }, path),
      el("p", {}, causes[0]?.message ?? message ?? "Accepted by the validator, and drawn at random."),
    ),
    el(
      "div",
      {},
      el(
        "p",
        { class: "codes" },
        ...codes.map((code) => el("code", {}, code)),
        spoken(" "),
        hasDraft(id) && badge("edited"),
        badge(status === "accepted" ? "audit" : status),
      ),
      el("p", { class: "aside" }, `${spec} · ${counted(attempts, "attempt")} · `, time(updated_at)),
    ),
  );
}
