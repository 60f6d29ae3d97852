// Measures the npm package: rechecks in Chromium, and import to first report in Node and in workerd.
//
//   npm ci && npm run bench

import { join } from "node:path";
import { launchChromium, openPage, serveFolder } from "../../tests/js/support/browser.js";
import { ROOT, run } from "../../tests/js/support/programs.js";
import { bundleWorker, startWorker } from "../../tests/js/support/workerd.js";

const STARTS = 15;

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(2);
  const tail = sorted.length >= 100 ? `p99 ${at(0.99)}` : `slowest ${at(1)}`;
  console.log(`${name.padEnd(64)} median ${at(0.5)} ms, ${tail} ms (n = ${sorted.length})`);
}

/** @param {() => Promise<number>} measure */
async function repeated(measure) {
  const times = [];
  for (let n = 0; n < STARTS; n++) times.push(await measure());
  return times;
}

async function rechecksInChromium() {
  // Only an isolated page has a clock finer than 0.1 ms.
  const isolated = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
  const [browser, site] = await Promise.all([launchChromium(), serveFolder(ROOT, isolated)]);
  try {
    for (const rows of [10, 100, 1000]) {
      for (const wrong of [false, true]) {
        const { page } = await openPage(browser, `${site.origin}/empty`);
        const settings = JSON.stringify({ rows, wrong, warmUp: 100, count: rows === 100 ? 1000 : 200 });
        const times = await page.evaluate(`import("/bench/js/recheck.js").then((m) => m.timeRechecks(${settings}))`);
        report(`Chromium, recheck of ${rows} lines, ${wrong ? "one amount wrong" : "right record"}`, times);
        await page.close();
      }
    }
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

async function firstReportInNode() {
  const program = `import { timeFirstReport } from "./first-report.js"; console.log(await timeFirstReport());`;
  const start = async () =>
    Number(await run(process.execPath, ["--input-type=module", "-e", program], import.meta.dirname));
  report("Node, import to first report", await repeated(start));
}

async function firstReportInWorkerd() {
  const modules = await bundleWorker(join(import.meta.dirname, "first-report.js"));
  const start = async () => {
    const worker = startWorker(modules);
    try {
      return Number(await (await worker.dispatchFetch("http://localhost/")).text());
    } finally {
      await worker.dispose();
    }
  };
  // workerd validates the module when it loads the worker, before any script runs and can read a clock.
  report("workerd, import to first report in a new isolate", await repeated(start));
}

const PARTS = { chromium: rechecksInChromium, node: firstReportInNode, workerd: firstReportInWorkerd };
const chosen = process.argv.slice(2);
for (const [name, measure] of Object.entries(PARTS)) {
  if (chosen.length === 0 || chosen.includes(name)) await measure();
}
