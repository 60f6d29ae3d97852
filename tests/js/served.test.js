// The pages of `reread serve` in Chromium, against the mock API.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { axeViolations, launchChromium, openPage } from "./support/browser.js";
import { ADA, BRUNO, CARLA, LETTER, LETTER_SPEC, naming } from "./support/letter.js";
import { MEMO_SPEC, memo } from "./support/memos.js";
import { ORDER_SPEC, order } from "./support/orders.js";
import { Site } from "./support/site.js";

const browser = await launchChromium();
after(() => browser.close());

const DIFF = "--- a/cart.js\n+++ b/cart.js\n@@ -1,1 +1,2 @@\n const cart = find(id);\n+cart.items.push(item);\n";
const REMARK = {
  file: "cart.js",
  line: 2,
  category: "correctness",
  detected_pattern: "null_dereference",
  detected_pattern_detail: null,
  message: "<img src=x> cart may be null.",
  suggested_fix: null,
  severity: "important",
};

/** Orders 1 to `count` are stored, and every fourth of them is in review. */
async function serve(context, count, env = {}) {
  const site = new Site();
  context.after(() => site.close());
  site.write("order.yaml", ORDER_SPEC);
  const orders = Array.from({ length: 60 }, (_, at) => order(at + 1));
  await site.mock([
    { match: "ranscri", replies: [order(8).text] },
    { match: "cart.js", replies: [{ findings: [REMARK] }] },
    ...orders.map(({ id, misread }) => ({ match: id, replies: [misread] })),
    { match: "Correction slip", replies: [order(4).record] },
  ]);
  for (const { path, text } of orders.slice(0, count)) site.write(path, text);
  if (count > 0) await site.reread("extract", "orders", "--spec", "order.yaml", "--concurrency", "1");
  Object.assign(site.env, env);
  const { url, link } = await site.serve("--spec", "order.yaml");

  async function open(hash, options) {
    const [, token] = link.split("#token=");
    const localStorage = [{ name: "reviewer", value: "Ada" }, ...(token ? [{ name: "token", value: token }] : [])];
    const storageState = { cookies: [], origins: [{ origin: url, localStorage }] };
    const opened = await openPage(browser, `${url}/#/${hash}`, { storageState, ...options });
    context.after(() => opened.page.context().close());
    return opened;
  }
  const exported = async (number) =>
    (await site.reread("export", "--all")).lines().find(({ path }) => path === order(number).path);
  return { site, url, link, open, exported };
}

const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function answer(page, text) {
  await page.getByRole("dialog").waitFor();
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

async function choose(page, key, files) {
  const chooser = page.waitForEvent("filechooser");
  await page.locator("main").press(key);
  await (await chooser).setFiles(files);
}

test("a reviewer corrects, approves and rejects by keyboard alone", async (context) => {
  const { url, link, exported } = await serve(context, 12);
  const { page, errors, requests } = await openPage(browser, link);
  context.after(() => page.context().close());
  await heading(page, "Queue");
  await page.keyboard.press("j");
  await page.keyboard.press("Enter");
  await heading(page, order(4).path);
  await page.keyboard.press("Control+Enter");
  await page.getByRole("alert").getByText("Nothing is changed").waitFor();

  const asked = requests.length;
  await page.keyboard.press("u");
  await page.locator("[data-verdict=accept]").waitFor();
  assert.equal(requests.length, asked, "edits are checked in the page");
  await page.keyboard.press("Control+Enter");
  await answer(page, "Bo");
  await heading(page, order(8).path);
  await page.keyboard.press("a");
  await answer(page, "Confirmed by phone");
  await heading(page, order(12).path);
  await page.keyboard.press("r");
  await answer(page, "");
  await page.getByText("Nothing waits").waitFor();

  assert.deepEqual((await exported(4)).record, order(4).record);
  const decided = (await Promise.all([4, 8, 12].map(exported))).map(
    ({ status, decisions: [{ action, by, reason }] }) => [status, action, by, reason],
  );
  assert.deepEqual(decided, [
    ["accepted", "correct", "Bo", null],
    ["accepted", "approve", "Bo", "Confirmed by phone"],
    ["rejected", "reject", "Bo", null],
  ]);
  assert.deepEqual(errors, []);
  assert.deepEqual(
    requests.filter((request) => !request.startsWith(url)),
    [],
  );
});

test("edits outlast a look at another page, but not another reviewer's decision", async (context) => {
  const { site, open, exported } = await serve(context, 4);
  const { page } = await open(`review/${(await exported(4)).id}`);
  await page.getByLabel("Order date").fill(order(4).record.order_date);
  await page.getByRole("link", { name: "Queue" }).click();
  await page.getByRole("link", { name: order(4).path }).click();
  assert.equal(await page.getByLabel("Order date").inputValue(), order(4).record.order_date);

  await site.reread("review", "reject", order(4).path, "--by", "Bo");
  await page.getByRole("button", { name: "Save correction" }).click();
  await page.getByRole("alert").getByText("by Bo").waitFor();
  assert.equal((await exported(4)).status, "rejected");
  await page.getByRole("button", { name: "Show it as it is now" }).click();
  await page.getByText("Decided by Bo").waitFor();
});

test("a file that could not be read can be looked at and rejected", async (context) => {
  const { site, open } = await serve(context, 0);
  await assert.rejects(site.reread("extract", site.write("broken.pdf", "%PDF-1.7"), "--spec", "order.yaml"));
  const { page, errors } = await open("queue");
  await page.getByRole("link", { name: "broken.pdf" }).click();
  await heading(page, "broken.pdf");
  await page.keyboard.press("r");
  await answer(page, "Asked for a new copy");
  await page.getByText("Nothing waits").waitFor();
  assert.deepEqual(errors, []);
});

test("an attached file has the document run again", async (context) => {
  const { open, exported } = await serve(context, 4);
  const { page } = await open(`review/${(await exported(4)).id}`);
  await heading(page, order(4).path);
  await choose(page, "t", file("slip.txt", "Correction slip\n"));
  await page.locator(".badge[data-state=accepted]").waitFor();
  await page.getByText("attached slip.txt").waitFor();
  assert.deepEqual((await exported(4)).record, order(4).record);
});

test("the upload form checks a typed record, and has other documents extracted", async (context) => {
  const { site, open } = await serve(context, 0);
  const { page, errors, requests } = await open("upload");
  await page.getByLabel("Spec").selectOption("order");
  const { text, record } = order(1);
  await choose(page, "o", file("typed.txt", text));
  await page.getByLabel("Total").fill("1.23");
  await page.getByText("NOT_IN_SOURCE").waitFor();
  await page.getByRole("button", { name: "Save my record" }).click();
  await page.getByRole("alert").getByText("has errors").waitFor();
  assert.ok(!requests.some((request) => request.includes("api/records")));

  for (const [at, item] of record.line_items.entries()) {
    await page.getByRole("button", { name: "Add row" }).click();
    for (const [key, value] of Object.entries(item))
      await page.locator(`[name="/line_items/${at}/${key}"]`).fill(String(value));
  }
  for (const [key, value] of Object.entries(record)) {
    if (key !== "line_items") await page.locator(`[name="/${key}"]`).fill(String(value));
  }
  await page.getByRole("button", { name: "Save my record" }).click();
  await page.getByRole("link", { name: "typed.txt" }).waitFor();
  assert.deepEqual((await site.reread("export")).lines()[0].record, record);

  await choose(page, "o", [file("<b>.txt", order(2).text), file("four.txt", order(4).text)]);
  await page.getByRole("listitem").filter({ hasText: "<b>.txt" }).getByText("Accepted").waitFor();
  await page.getByRole("listitem").filter({ hasText: "four.txt" }).getByText("In review").waitFor();
  assert.deepEqual(errors, []);
});

test("a scan is shown beside its transcription", async (context) => {
  const { open } = await serve(context, 0);
  const { page, errors } = await open("upload");
  await heading(page, "Upload");
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 40 } });
  await choose(page, "o", { name: "scan.png", mimeType: "image/png", buffer });
  await page.getByText("This is a scan").waitFor();
  await page.keyboard.press("Control+Enter");
  await page.getByRole("link", { name: "scan.png" }).click();
  await page.getByRole("button", { name: "Show the scan" }).click();
  assert.equal(
    await page.getByAltText("The scan").evaluate((image) => image.decode().then(() => image.naturalWidth)),
    40,
  );
  assert.deepEqual(errors, []);
});

test("an audit gives an escape rate, and a dismissal a pattern's rate", async (context) => {
  const { site, open } = await serve(context, 2);
  const { page, errors } = await open("stats");
  await page.getByRole("button", { name: "Set the share" }).click();
  await page.getByLabel("Share to sample").fill("100");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Audit 2 records" }).click();
  await page.getByRole("link", { name: "orders/" }).first().click();
  const first = await page.getByRole("heading", { name: "orders/" }).textContent();
  await page.getByRole("button", { name: "It is right" }).click();
  await heading(page, order(first === order(1).path ? 2 : 1).path);
  await page.keyboard.press("r");
  await answer(page, "Sent twice");
  await heading(page, "Queue");

  const [{ document_id }] = (await site.reread("extract", site.write("a.diff", DIFF), "--spec", "code-review")).lines();
  await page.goto(page.url().replace(/#.*/, `#/review/${document_id}`));
  await page.getByRole("button", { name: "Dismiss cart.js:2" }).click();
  await page.getByRole("button", { name: "Dismiss cart.js:2", pressed: true }).waitFor();
  assert.deepEqual(await axeViolations(page), []);
  await page.keyboard.press("S");
  await page.getByText("1 of 2 audited records").waitFor();
  await page.getByText("1 dismissed, 0 accepted").waitFor();
  assert.deepEqual(await axeViolations(page), []);
  assert.deepEqual(errors, []);
});

test("a server with a token has the page ask for it", async (context) => {
  const { open } = await serve(context, 4, { REREAD_TOKEN: "a-token-for-this-test" });
  const { page } = await open("stats");
  await answer(page, "wrong");
  await page.getByText("That token was refused").waitFor();
  await answer(page, "a-token-for-this-test");
  await heading(page, "Stats");
});

test("the printed link opens the pages, in later tabs too, and the bare address does not", async (context) => {
  const { url, link } = await serve(context, 4);
  const { page, errors } = await openPage(browser, link);
  context.after(() => page.context().close());
  await page.getByText("orders/").first().waitFor();
  assert.equal(page.url(), `${url}/`);
  const tab = await page.context().newPage();
  await tab.goto(`${url}/#/stats`);
  await heading(tab, "Stats");
  assert.deepEqual(errors, []);

  const stranger = (await openPage(browser, url)).page;
  context.after(() => stranger.context().close());
  await stranger.getByText("This server needs its token").waitFor();
  await answer(stranger, link);
  await stranger.getByText("orders/").first().waitFor();
});

test("a wrong attachment is removed in the page", async (context) => {
  const { site, open, exported } = await serve(context, 4);
  const { id } = await exported(4);
  site.write("menu.txt", "Soup of the day");
  await site.reread("review", "attach", id, "menu.txt", "--by", "Bo");
  const { page, errors } = await open(`review/${id}`);
  await page.getByRole("button", { name: "Remove menu.txt" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await page.getByText("removed menu.txt").waitFor();
  assert.equal(await page.getByText("Soup of the day").count(), 0);
  assert.deepEqual(errors, []);
});

test("every page is accessible and fits, light and dark, wide and on a phone", async (context) => {
  const { open, exported } = await serve(context, 40);
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  for (const options of [{ colorScheme: "light" }, { colorScheme: "dark" }, { colorScheme: "light", ...phone }]) {
    const { page, errors } = await open("queue", options);
    const inspect = async (name) => {
      assert.deepEqual(await axeViolations(page), [], name);
      assert.ok(
        await page.evaluate((width) => document.documentElement.scrollWidth <= width, page.viewportSize().width),
        name,
      );
    };
    for (const [hash, title] of [
      ["queue", "Queue"],
      [`review/${(await exported(4)).id}`, "orders/"],
      ["stats", "Stats"],
      ["upload", "Upload"],
    ]) {
      await page.goto(page.url().replace(/#.*/, `#/${hash}`));
      await heading(page, title);
      for (const summary of await page.locator("summary").all()) await summary.click();
      await inspect(title);
    }
    await choose(page, "o", file("one.txt", order(1).text));
    await page.getByText("Have the record extracted").waitFor();
    await inspect("a chosen file");
    await page.keyboard.press("?");
    await inspect("the keys");
    assert.deepEqual(errors, []);
  }
});

test("a reviewer sees the open doubts and every reading, and confirms the record", async (context) => {
  const { site, open } = await serve(context, 0);
  site.write("letter.json", JSON.stringify(LETTER_SPEC));
  site.write("letter.txt", LETTER);
  await site.mock([{ match: "KX-4410", replies: [ADA, BRUNO, CARLA].map(naming) }]);
  const [{ document_id }] = (await site.reread("extract", "letter.txt", "--spec", "letter.json")).lines();

  const { page, errors } = await open(`review/${document_id}`);
  await page.locator("[data-verdict=confirm]").waitFor();
  // The readings agree on the signer.
  const doubted = () => page.locator("[data-doubted]").evaluateAll((inputs) => inputs.map(({ name }) => name));
  assert.deepEqual([await doubted(), await page.locator("[aria-invalid=true]").count()], [["/contact"], 0]);
  assert.match(await page.locator(".rr-note").textContent(), /^Doubt: .*Bruno Lindqvist.*Carla Mendes/);
  assert.equal(await page.getByText("blind reading, 1 difference").count(), 2);
  assert.deepEqual(await axeViolations(page), []);

  await page.getByRole("button", { name: "It is right" }).click();
  await page.getByText("Nothing waits").waitFor();
  const [{ status, grounding }] = (await site.reread("review", "show", "letter.txt", "--json")).lines();
  const confirmers = Object.values(grounding).map(({ confirmed_by }) => confirmed_by);
  assert.deepEqual([status, confirmers], ["accepted", ["text", "person", "readings"]]);

  await page.getByRole("link", { name: "Stats" }).click();
  await page.getByRole("row", { name: "/contact letter 100% 100% of 1" }).waitFor();
  assert.deepEqual(errors, []);
});

test("Stats says when learning would pay, and gives the command", async (context) => {
  const site = new Site();
  context.after(() => site.close());
  const memos = Array.from({ length: 20 }, (_, number) => memo(number));
  site.write("memo.json", JSON.stringify(MEMO_SPEC));
  for (const { id, text } of memos) site.write(`memos/${id}.txt`, text);
  await site.mock(memos.map(({ id, record }) => ({ match: id, replies: [record, record] })));
  await site.reread("extract", "memos", "--spec", "memo.json");
  const { link } = await site.serve("--spec", "memo.json");
  const { page, errors } = await openPage(browser, link);
  context.after(() => page.context().close());
  await page.getByRole("link", { name: "Stats" }).click();
  await page.getByText("/cost was doubted in 20 of 20 documents").waitFor();
  assert.match(await page.getByText("reread learn").textContent(), /--spec \w{12} .*--out memo-learned.yaml$/);
  assert.deepEqual([await axeViolations(page), errors], [[], []]);
});
