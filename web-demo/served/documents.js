// Every document: those that wait for extraction, and the stored ones, with search, filters and a download.

import { button, counted, download, el, sentence, spoken } from "../components/dom.js";
import { displayed, fieldName, parseExact } from "../components/record.js";
import { send, watch } from "./api.js";
import { hasDraft } from "./drafts.js";
import { bindKeys } from "./keys.js";
import { badge, complaint, link, notify, stepThrough, time, twinLinks, whoDidWhat, whole } from "./parts.js";
import { cancelButton, pendingDocuments } from "./pending.js";
import { Rows } from "./rows.js";
import { rememberList } from "./trail.js";

/** @import { Found, FoundPage, Page, Pending, Visit } from "./types.js" */

const STATUSES = { accepted: "Accepted", review: "In review", failed: "Failed", rejected: "Rejected" };
/** These come with links from the stats, and have no input. */
const LINKED = { rule: "rule", spec_version: "spec version", locale: "locale", country: "country" };
const TYPING_PAUSE = 250;

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function documentsPage({ query, left }) {
  const filter = Object.fromEntries(
    ["q", "status", "spec", "by", ...Object.keys(LINKED)].map((name) => [name, query[name]]),
  );
  const first = await find(filter);
  const results = new Results(filter, first);
  const search = el("input", {
    type: "search",
    "aria-label": "Search",
    placeholder: "Name, text or value",
    value: filter.q,
  });

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let typing;
  const narrow = (/** @type {string} */ name, /** @type {string} */ value) => {
    filter[name] = value.trim();
    if (!left.aborted) history.replaceState(null, "", link("documents", filter));
    rememberList(link("documents", filter));
    results.load();
  };
  search.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => narrow("q", search.value), TYPING_PAUSE);
  });
  /** @type {(name: string, label: string, any: string, options: [string, string][]) => HTMLElement} */
  const choice = (name, label, any, options) => {
    const all = new Map([
      ["", any],
      ...(filter[name] ? [/** @type {const} */ ([filter[name], filter[name]])] : []),
      ...options,
    ]);
    const select = el(
      "select",
      { class: "rr-button", "aria-label": label },
      ...[...all].map(([value, text]) => el("option", { value }, text)),
    );
    select.value = filter[name] ?? "";
    select.addEventListener("change", () => narrow(name, select.value));
    return select;
  };
  const linked = Object.entries(LINKED).flatMap(([name, label]) => (filter[name] ? `${label} ${filter[name]}` : []));
  rememberList(link("documents", filter));
  bindKeys({ "/": ["Search", () => search.focus()], ...stepThrough(results.rows.element) }, left);

  const content = el(
    "div",
    { class: "page" },
    el("div", { class: "heading" }, el("h1", {}, "Documents")),
    pendingList(left, () => results.load()),
    el(
      "div",
      { class: "filters", role: "search" },
      search,
      choice("status", "Status", "Any status", Object.entries(STATUSES)),
      choice(
        "spec",
        "Spec",
        "Any spec",
        first.specs.map((name) => [name, name]),
      ),
      choice(
        "by",
        "Decided by",
        "Decided by anyone",
        first.people.map((name) => [name, name]),
      ),
    ),
    linked.length > 0 &&
      el("p", { class: "aside" }, `Only ${linked.join(", ")}. `, el("a", { href: link("documents") }, "Show all")),
    ...results.elements,
  );
  return { title: "Documents", content };
}

/**
 * @param {Visit["query"]} query
 * @returns {Promise<FoundPage>}
 */
async function find(query) {
  const json = await (await send("search", { query })).text();
  const [page, exact] = [JSON.parse(json), parseExact(json)];
  // Amounts keep their digits.
  return {
    ...page,
    items: page.items.map((/** @type {Found} */ item, /** @type {number} */ at) => ({
      ...item,
      summary: exact.items[at].summary,
    })),
  };
}

class Results {
  /** @type {Rows<Found>} */
  rows = new Rows("Documents", row);
  #count = el("p", { class: "aside", role: "status" });
  #downloads = el(
    "span",
    { class: "rr-tools" },
    this.#download("xlsx", "Excel"),
    this.#download("csv", "CSV"),
    this.#download("jsonl", "JSON Lines"),
  );
  #more = button({}, () => this.load(this.#shown), "Show more");
  elements = [el("div", { class: "heading spread" }, this.#count, this.#downloads), this.rows.element, this.#more];
  #asked = 0;
  #filter;
  #shown;

  /**
   * @param {Visit["query"]} filter
   * @param {FoundPage} first
   */
  constructor(filter, first) {
    this.#filter = filter;
    this.#shown = first;
    this.#show(first);
  }

  /** @param {FoundPage} [before] The pages to which the next is added. */
  async load(before) {
    const turn = ++this.#asked;
    try {
      const page = await find({ ...this.#filter, after: before?.next ?? undefined });
      if (turn === this.#asked) this.#show({ ...page, items: [...(before?.items ?? []), ...page.items] });
    } catch (error) {
      if (turn === this.#asked) this.#count.replaceChildren("The list is out of date. ", ...complaint(error));
    }
  }

  /** @param {FoundPage} page */
  #show(page) {
    const none = Object.values(this.#filter).some(Boolean) ? "No document matches." : "No document is stored yet.";
    this.#shown = page;
    this.rows.show(page.items);
    this.#count.textContent = page.total === 0 ? none : `${whole(page.total)} document${page.total === 1 ? "" : "s"}`;
    this.#downloads.hidden = page.total === 0;
    this.#more.hidden = page.next === null;
  }

  /**
   * @param {string} format
   * @param {string} name
   */
  #download(format, name) {
    const fetchFile = async () =>
      download(
        await (await send("search/records", { query: { ...this.#filter, format } })).blob(),
        `records.${format}`,
      );
    const title = "Every document that matches. Only accepted ones have their records.";
    return button({ title }, () => fetchFile().catch((error) => notify(sentence(error))), `Download ${name}`);
  }
}

/** @param {Found} found */
function row({ id, path, spec, status, message, summary, remarks, decisions, twins, updated_at }) {
  const values = Object.entries(summary).map(([pointer, value]) =>
    el("span", { title: fieldName(pointer) }, spoken(`${fieldName(pointer)} `), displayed(value)),
  );
  return [
    el(
      "div",
      {},
      el("a", { class: "opens", href: link(`review/${id}`, { from: "documents" }) }, path),
      el("p", { class: "values" }, ...values, remarks > 0 && el("span", {}, counted(remarks, "finding"))),
      message && el("p", { class: "aside" }, message),
      ...decisions.slice(-2).map((decided) => el("p", { class: "aside" }, whoDidWhat(decided))),
      twinLinks(twins),
    ),
    el(
      "div",
      {},
      el("p", { class: "codes" }, badge(status), hasDraft(id) && badge("edited")),
      el("p", { class: "aside" }, `${spec} · `, time(updated_at)),
    ),
  ];
}

/**
 * @param {AbortSignal} left
 * @param {() => void} onFinished Hears that a document has left the list.
 */
function pendingList(left, onFinished) {
  /** @type {Rows<Omit<Pending, "state"> & { state: Pending["state"] | "unknown" }>} */
  const rows = new Rows("Being extracted", (pending) => [
    el("div", {}, el("b", {}, pending.path), pending.problem && el("p", { class: "aside" }, sentence(pending.problem))),
    el(
      "div",
      {},
      el(
        "p",
        { class: "codes" },
        badge(pending.state),
        pending.state !== "in_batch" && cancelButton(pending, () => look()),
      ),
      el("p", { class: "aside" }, pending.spec && `${pending.spec} · `, time(pending.since)),
    ),
  ]);
  const note = el("p", { class: "aside", role: "status" });
  /** @type {Pending[]} */
  let known = [];
  const look = watch(left, async () => {
    try {
      const { items, total } = await pendingDocuments();
      if (known.some(({ id }) => items.every((item) => item.id !== id))) onFinished();
      rows.show((known = items));
      note.textContent = total > items.length ? `And ${whole(total - items.length)} more.` : "";
    } catch (error) {
      rows.show(known.map((pending) => ({ ...pending, state: "unknown", problem: null })));
      note.replaceChildren(...complaint(error));
    }
    return known.length > 0;
  });
  return el("div", { class: "pending" }, rows.element, note);
}
