// Times how long a page of a dense PDF takes to show in Chromium, in `serve` and in the demo, in milliseconds.
//
//   node bench/js/page-view.js

import { join } from "node:path";
import { launchChromium, openPage, serveFolder } from "../../tests/js/support/browser.js";
import { ORDER_SPEC, order } from "../../tests/js/support/orders.js";
import { typedPdf } from "../../tests/js/support/pdf.js";
import { run, scratchFolder } from "../../tests/js/support/programs.js";
import { Site } from "../../tests/js/support/site.js";

/** @typedef {Awaited<ReturnType<typeof openPage>>["page"]} Page */

const RUNS = 5;
/** @type {Record<string, number[]>} */
const times = {};

/**
 * @param {string} name
 * @param {Page} page
 * @param {number} number Of the PDF's page that must show.
 * @param {() => Promise<unknown>} act
 */
async function untilDrawn(name, page, number, act) {
  const start = performance.now();
  await act();
  await page.waitForFunction((alt) => document.querySelector(`img[alt="${alt}"]`), `Page ${number}`);
  (times[name] ??= []).push(performance.now() - start);
}

/**
 * @param {string} name
 * @param {Page} page
 * @param {number} number
 */
async function jump(name, page, number) {
  await page.getByLabel("Page", { exact: true }).fill(String(number));
  await untilDrawn(`${name}, going to a far page`, page, number, () => page.keyboard.press("Enter"));
}

/** @param {number} page */
const terms = (page) =>
  Array.from({ length: 40 }, (_, line) => `${page}.${line} The goods stay the seller's until they are paid in full.`);

const [site, browser, folder] = [new Site(), await launchChromium(), scratchFolder()];
await run(process.execPath, ["web-demo/build.js", join(folder, "demo")]);
const demo = await serveFolder(folder);
try {
  await site.mock([{ match: order(4).id, replies: [order(4).misread] }]);
  const { link } = await site.serve("--spec", site.write("order.yaml", ORDER_SPEC));
  for (const count of [10, 100, 1000]) {
    const texts = Array.from({ length: count }, (_, at) => (at === 0 ? order(4).text : terms(at).join("\n")));
    const pdf = await typedPdf(`${count}.pdf`, texts);
    const [{ document_id }] = (
      await site.reread("extract", site.write(pdf.name, pdf.buffer), "--spec=order.yaml")
    ).lines();
    for (let turn = 0; turn < RUNS; turn++) {
      const { page } = await openPage(browser, link);
      const [served, inDemo] = [`\`serve\`, ${count} pages`, `The demo, ${count} pages`];
      await page.getByRole("heading", { name: "Queue" }).waitFor();
      await untilDrawn(`${served}, opening it`, page, 1, () =>
        page.evaluate(`location.hash = "/review/${document_id}"`),
      );
      await jump(served, page, count - 2);
      await page.getByRole("link", { name: "Upload" }).click();
      await page.getByRole("heading", { name: "Upload" }).waitFor();
      await untilDrawn(`${served}, choosing the file`, page, 1, () => page.locator("[type=file]").setInputFiles(pdf));

      await page.goto(`${demo.origin}/demo/`);
      await page.locator("[data-verdict=retry]").first().waitFor();
      await untilDrawn(`${inDemo}, choosing the file`, page, 1, () => page.locator("#file").setInputFiles(pdf));
      await jump(inDemo, page, count - 2);
      await page.context().close();
    }
  }
  console.log(JSON.stringify(times));
} finally {
  await browser.close();
  site.close();
  demo.close();
}
