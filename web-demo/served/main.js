// Shows the page that the address names. The validator stays loaded from one document to the next.

import { cancelDialogs } from "../components/dialog.js";
import { button, el, sentence } from "../components/dom.js";
import { bindKeys, showKeys } from "./keys.js";
import { sendOutbox } from "./outbox.js";
import { link, reload } from "./parts.js";
import "./reviewer.js";
import { takeTokenFromAddress } from "./token.js";

/** @import { Page, Visit } from "./types.js" */

/** @type {Record<string, (visit: Visit) => Promise<Page>>} The queue and the stats do not wait for the validator's code. */
const PAGES = {
  queue: async (visit) => (await import("./queue.js")).queuePage(visit),
  documents: async (visit) => (await import("./documents.js")).documentsPage(visit),
  review: async (visit) => (await import("./review.js")).reviewPage(visit),
  upload: async (visit) => (await import("./upload.js")).uploadPage(visit),
  stats: async (visit) => (await import("./stats.js")).statsPage(visit),
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

async function route() {
  takeTokenFromAddress();
  visit.abort();
  cancelDialogs();
  const left = (visit = new AbortController()).signal;
  const [path, query] = location.hash.slice(2).split("?");
  const [wanted, id = ""] = path.split("/");
  const name = Object.hasOwn(PAGES, wanted) ? wanted : "queue";
  // The old page stays in view until the new one is ready, but takes no more input.
  main.inert = true;
  const page = await PAGES[name]({
    id: encodeURIComponent(id),
    query: Object.fromEntries(new URLSearchParams(query)),
    left,
  }).catch(failure);
  if (left.aborted) return;

  document.title = `${page.title} · reread`;
  const section = link(page.section ?? name);
  for (const tab of document.querySelectorAll("nav a"))
    tab.ariaCurrent = tab.getAttribute("href") === section ? "page" : null;
  main.replaceChildren(page.content);
  main.inert = false;
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  page.shown?.();
}

/**
 * @param {unknown} error
 * @returns {Page}
 */
function failure(error) {
  const title = "This page cannot be shown";
  const content = [el("h1", {}, title), el("p", { role: "alert" }, sentence(error)), button({}, reload, "Try again")];
  return { title, content: el("div", { class: "empty" }, ...content) };
}

bindKeys({
  "?": ["List the keys", showKeys],
  S: ["Go to the stats", () => location.assign(link("stats"))],
  U: ["Go to the upload form", () => location.assign(link("upload"))],
  D: ["Go to the list of documents", () => location.assign(link("documents"))],
  Q: ["Go to the queue", () => location.assign(link("queue"))],
});
document.querySelector("#keys")?.addEventListener("click", showKeys);
// A file that is dropped where no page takes it must not take the page's place.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
addEventListener("hashchange", route);
route().then(sendOutbox);
