// The outer loop from end to end, against the mock API and in Chromium: 200 orders with a planted fault; the stats
// name it; a reviewer corrects some; they become eval cases; the spec is changed; the eval shows the difference.
//
//   node bench/js/walk-through.js [FOLDER_FOR_SCREENSHOTS]
//
// The replies are scripted: they have the fault until the prompt holds the new criterion. So this shows that each
// step leads to the next, and nothing about what a criterion does for Claude.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { dump, load } from "js-yaml";
import { launchChromium, openPage } from "../../tests/js/support/browser.js";
import { ORDER_SPEC, order } from "../../tests/js/support/orders.js";
import { Site } from "../../tests/js/support/site.js";

const CORRECTED = 10;
const [screenshots] = process.argv.slice(2);

const orders = Array.from({ length: 200 }, (_, at) => order(at + 1));
const site = new Site();
/** @type {string | undefined} The one that the stats propose. */
let criterion;
const browser = await launchChromium();

/** Sends each request to the mock with the fault or to the one without, by whether its prompt has the criterion. */
async function startModel() {
  const faulty = await site.mock(orders.map(({ id, misread }) => ({ match: id, replies: [misread] })));
  const sound = await site.mock(orders.map(({ id, record }) => ({ match: id, replies: [record] })));
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const headers = /** @type {Record<string, string>} */ (request.headers);
    const reply = await fetch(
      (criterion && body.includes(JSON.stringify(criterion).slice(1, -1)) ? sound : faulty) + request.url,
      {
        method: "POST",
        headers,
        body,
      },
    );
    response
      .writeHead(reply.status, { "content-type": reply.headers.get("content-type") ?? "" })
      .end(await reply.text());
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  site.env.ANTHROPIC_BASE_URL = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
}

/** @param {string} command */
function reread(command) {
  console.log(`\n$ reread ${command}`);
  return site.reread(...command.split(" "));
}

async function extract() {
  const outcomes = (await reread("extract orders --spec order.yaml")).lines();
  const accepted = outcomes.filter(({ status }) => status === "accepted").length;
  console.log(`${accepted} accepted, ${outcomes.length - accepted} not`);
  return accepted;
}

async function review() {
  const { url, link } = await site.serve("--spec", "order.yaml");
  const { page, errors } = await openPage(browser, link);
  await page.goto(`${url}/#/stats`);
  /** @param {string} name */
  const photograph = (name) =>
    screenshots && page.screenshot({ path: join(screenshots, `${name}.png`), fullPage: true });
  const standout = await page.getByRole("heading", { name: "stands out" }).first().textContent();
  console.log(`\nThe stats page says: ${standout}`);
  assert.match(String(standout), /order_date/);
  await photograph("stats");

  await page.getByRole("button", { name: "Your name" }).click();
  await page.getByRole("textbox").fill("Reviewer");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Review these" }).first().click();
  await page.getByRole("list", { name: "Documents" }).waitFor();
  await page.keyboard.press("j");
  await photograph("queue");
  await page.keyboard.press("Enter");
  const nextDocument = async () => {
    await page.locator("[data-verdict=error]").waitFor();
    await page.getByRole("button", { name: "Reject", disabled: false }).waitFor();
  };
  for (let count = 1; count <= CORRECTED; count++) {
    await nextDocument();
    if (count === 1) await photograph("review");
    await page.keyboard.press("1");
    await page.locator("[data-verdict=clear]").waitFor();
    await page.keyboard.press("Control+Enter");
  }
  await nextDocument();
  console.log(`${CORRECTED} records are corrected in Chromium, each with the keys 1 and Ctrl+Enter.`);
  assert.deepEqual(errors, []);
}

try {
  await startModel();
  site.write("order.yaml", ORDER_SPEC);
  for (const { path, text } of orders) site.write(path, text);
  assert.equal(await extract(), 150);
  console.log((await reread("stats")).stdout);
  await review();

  const cases = await reread("eval export");
  site.write("cases.jsonl", cases.stdout);
  console.log(`${cases.lines().length} cases`);
  assert.equal(cases.lines().length, CORRECTED);
  const before = await reread("eval run cases.jsonl --spec order.yaml --out before.json");
  console.log(before.stdout);

  const [{ standouts }] = (await site.reread("stats", "--json")).lines();
  const remedy = standouts[0].remedies.find((/** @type {{ kind: string }} */ { kind }) => kind === "criterion");
  const [spec, proposed] = /** @type {any[]} */ ([load(ORDER_SPEC), load(remedy.spec_lines)]);
  [criterion] = spec.properties.order_date["x-criteria"] = proposed.properties.order_date["x-criteria"];
  site.write("order.yaml", dump(spec));
  console.log(`The spec gets the lines that the stats propose:\n${remedy.spec_lines}`);
  const after = await reread("eval run cases.jsonl --spec order.yaml --baseline before.json --out after.json");
  console.log(after.stdout);
  const [{ improvements }] = (await site.reread("eval", "compare", "before.json", "after.json", "--json")).lines();
  assert.deepEqual([before.status, after.status, improvements.length], [1, 0, CORRECTED]);
  assert.equal(await extract(), 200);
} finally {
  await browser.close();
  site.close();
}
