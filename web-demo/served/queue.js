// The queue: what waits for a person, oldest first, and the records that are sampled for audit.

import { button, counted, el, spoken } from "../components/dom.js";
import { bindKeys } from "./keys.js";
import { badge, gravest, link, notify, sentence, time, whole } from "./parts.js";
import { Trail } from "./trail.js";

/** @import { Page, Queue, QueueItem, Visit } from "./types.js" */

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function queuePage({ query, left }) {
  const trail = Trail.start(query);
  const { filter } = trail;
  const first = await trail.more();
  const list = el("ol", { class: "queue panel", "aria-label": "Documents", hidden: first.items.length === 0 });
  const more = button({}, () => trail.more().then(showMore, (error) => notify(sentence(error))), "Show more");

  /** @param {Queue} page */
  function append({ items, next }) {
    const rows = items.map((item) => row(item, filter));
    list.append(...rows);
    more.hidden = next === null;
    return rows[0];
  }
  const showMore = (/** @type {Queue} */ page) => append(page)?.querySelector("a")?.focus();
  append(first);

  /** @param {number} step */
  function move(step) {
    const links = [...list.querySelectorAll("a")];
    const at = links.findIndex((candidate) => candidate === document.activeElement);
    (links[at + step] ?? links[at] ?? links[0])?.focus();
  }
  bindKeys({ k: ["Previous document", () => move(-1)], j: ["Next document; Enter opens it", () => move(1)] }, left);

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
 * @param {Trail["filter"]} filter
 */
function tabs({ counts }, { audit }) {
  const tab = (/** @type {string} */ name, /** @type {number} */ count, /** @type {boolean} */ isAudit) =>
    el(
      "a",
      { href: link("queue", { audit: isAudit }), "aria-current": isAudit === Boolean(audit) && "true" },
      `${name} `,
      el("b", {}, whole(count)),
    );
  return el(
    "div",
    { class: "tabs" },
    tab("Not accepted", counts.review + counts.failed, false),
    tab("Audit", counts.audit, true),
  );
}

/**
 * @param {Queue} queue
 * @param {Trail["filter"]} filter
 */
function remarks({ pending }, { audit, spec, rule }) {
  const only = [spec, rule && `rule ${rule}`].filter(Boolean).join(", ");
  return el(
    "p",
    { class: "aside" },
    pending > 0 && `${counted(pending, "document")} being extracted. `,
    only && `Only ${only}. `,
    only && el("a", { href: link("queue", { audit }) }, "Show all"),
  );
}

/** @param {Trail["filter"]} filter */
function nothing({ audit }) {
  const hint = audit
    ? ["Set the share of accepted records to audit on the ", el("a", { href: link("stats") }, "stats page"), "."]
    : ["What the validator does not accept comes here. ", el("a", { href: link("upload") }, "Upload a document"), "."];
  return el("div", { class: "empty panel" }, el("h2", {}, "Nothing waits"), el("p", {}, ...hint));
}

/**
 * @param {QueueItem} item
 * @param {Trail["filter"]} filter
 */
function row({ id, path, spec, status, message, findings, attempts, updated_at }, filter) {
  const causes = gravest(findings);
  const codes = [...new Set(causes.map(({ code }) => code))].slice(0, 3);
  return el(
    "li",
    {},
    el("a", { href: link(`review/${id}`, filter) }, path),
    el("p", { class: "why" }, causes[0]?.message ?? message ?? "Accepted by the validator, and drawn at random."),
    el(
      "p",
      { class: "codes" },
      badge(status === "accepted" ? "audit" : status),
      spoken(" "),
      ...codes.map((code) => el("code", {}, code)),
    ),
    el("p", { class: "aside" }, `${spec} · ${counted(attempts, "attempt")} · `, time(updated_at)),
  );
}
