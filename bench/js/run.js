// Starts a runtime for the npm package, and prints its times in milliseconds: node run.js chromium|node|workerd RUNS
//
// RUNS is a JSON file with a list of invoices. Each gets a list of times.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium, openPage, serveFolder } from "../../tests/js/support/browser.js";
import { ROOT, run } from "../../tests/js/support/programs.js";
import { bundleWorker, startWorker } from "../../tests/js/support/workerd.js";

const STARTS = 15;

/** @param {() => Promise<number>} measure */
async function repeated(measure) {
  const times = [];
  for (let n = 0; n < STARTS; n++) times.push(await measure());
  return times;
}

/** @param {string} invoice */
async function rechecksInChromium(invoice) {
  // Only an isolated page has a clock finer than 0.1 ms.
  const isolated = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
  const [browser, site] = await Promise.all([launchChromium(), serveFolder(ROOT, isolated)]);
  try {
    const { page } = await openPage(browser, `${site.origin}/empty`);
    return await page.evaluate(`import("/bench/js/recheck.js").then((module) => module.timeRechecks(${invoice}))`);
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

/** @param {string} invoice */
function firstReportInNode(invoice) {
  const program = `import { timeFirstReport } from "./first-report.js"; console.log(await timeFirstReport(${invoice}));`;
  return repeated(async () =>
    Number(await run(process.execPath, ["--input-type=module", "-e", program], import.meta.dirname)),
  );
}

/**
 * workerd validates the module when it loads the worker, before any script runs and can read a clock.
 * @param {string} invoice
 */
async function firstReportInWorkerd(invoice) {
  const modules = await bundleWorker(join(import.meta.dirname, "first-report.js"));
  return repeated(async () => {
    const worker = startWorker(modules);
    try {
      return Number(await (await worker.dispatchFetch("http://localhost/", { method: "POST", body: invoice })).text());
    } finally {
      await worker.dispose();
    }
  });
}

/** @type {Record<string, (invoice: string) => Promise<unknown>>} */
const RUNTIMES = { chromium: rechecksInChromium, node: firstReportInNode, workerd: firstReportInWorkerd };
const [runtime, file] = process.argv.slice(2);
const results = [];
for (const each of JSON.parse(readFileSync(file, "utf8"))) results.push(await RUNTIMES[runtime](JSON.stringify(each)));
console.log(JSON.stringify(results));
