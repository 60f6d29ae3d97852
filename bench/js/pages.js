// Times the pages of a running `reread serve` in Chromium, in milliseconds.
//
//   node bench/js/pages.js URL

import { launchChromium, openPage } from "../../tests/js/support/browser.js";

const RUNS = 15;
const [url] = process.argv.slice(2);
/** @type {Record<string, number[]>} */
const times = {};

/**
 * Runs in the page. Its clock is read once new content has been painted.
 * @param {string | null} hash Where to go. Without one, the time counts from the start of loading.
 * @returns {Promise<number>}
 */
function untilPainted(hash) {
  const start = hash ? performance.now() : 0;
  if (hash) location.hash = hash;
  return new Promise((resolve) => {
    const painted = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    const isNewPage = (/** @type {MutationRecord} */ { target, addedNodes }) =>
      target.nodeName === "MAIN" && addedNodes.length > 0;
    new MutationObserver((changes) => changes.some(isNewPage) && painted()).observe(document, {
      childList: true,
      subtree: true,
    });
  });
}

/**
 * @param {string} name
 * @param {() => Promise<number>} measure
 */
async function report(name, measure) {
  times[name] = [];
  while (times[name].length < RUNS) times[name].push(await measure());
}

const browser = await launchChromium();
try {
  const { items } = await (await fetch(`${url}/api/review`)).json();
  const { page, errors } = await openPage(browser, `${url}/#/upload`);
  await page.getByRole("heading", { name: "Upload" }).waitFor();
  await page.addInitScript(`window.loaded = (${untilPainted})(null)`);
  for (const path of ["queue", "documents", "stats", `review/${items[0].id}`]) {
    const name = `${path.split("/")[0]} page`;
    await report(`${name}, from a click`, async () => {
      await page.evaluate(untilPainted, `#/upload?${Math.random()}`);
      return page.evaluate(untilPainted, `#/${path}`);
    });
    await report(`${name}, reloaded`, async () => {
      await page.reload();
      return page.evaluate("window.loaded");
    });
    if (await page.getByRole("button", { name: "Try again" }).isVisible()) throw new Error(`the ${name} failed`);
  }
  if (errors.length > 0) throw new Error(errors.join("\n"));
  console.log(JSON.stringify(times));
} finally {
  await browser.close();
}
