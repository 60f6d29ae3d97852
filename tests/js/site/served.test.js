// The list of documents, the stats, and who gets in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { MEMO_SPEC, memo } from "../support/memos.js";
import { downloaded, inspect } from "./looking.js";
import { answer, browser, go, heading, office, order, ready, row } from "./office.js";

const DIFF =
  "--- a/cart.js\n+++ b/cart.js\n@@ -1,1 +1,3 @@\n const cart = find(id);\n+cart.clear();\n+cart.add(item);\n";
const remark = (line) => ({
  file: "cart.js",
  line,
  category: "correctness",
  detected_pattern: "null_dereference",
  detected_pattern_detail: null,
  message: `<img src=x> cart may be null in line ${line}.`,
  suggested_fix: null,
  severity: "important",
});

test("documents are searched, filtered and downloaded, with who decided what and why", async (context) => {
  const { site, open } = await office(context, 8);
  await site.reread("review", "reject", order(4).path, "--by", "Bo", "--reason", "Sent twice");
  const { page, errors } = await open("documents");
  await page.getByText("8 documents").waitFor();
  await page.getByLabel("Decided by").selectOption("Bo");
  await page.getByText("1 document").waitFor();
  await row(page, order(4).path).getByText("Bo rejected it: Sent twice").waitFor();

  await page.getByLabel("Decided by").selectOption("");
  await page.locator("main").press("/");
  await page.keyboard.type("harrow lane");
  await page.getByText("2 documents").waitFor();
  const lines = (await downloaded(page, "Download JSON Lines")).trim().split("\n");
  assert.deepEqual(
    lines.map((line) => JSON.parse(line).record),
    [order(6).record, order(1).record],
  );
  await page.getByRole("link", { name: order(6).path }).click();
  await ready(page, 6);
  await page.getByRole("button", { name: "Back" }).click();
  assert.equal(await page.getByLabel("Search").inputValue(), "harrow lane");
  assert.deepEqual(errors, []);
});

test("an accepted code review's findings are in the file's order, and are dismissed with a reason", async (context) => {
  const { site, open } = await office(context, 0, {
    script: [{ match: "cart.js", replies: [{ findings: [remark(3), remark(2)] }] }],
  });
  await site.reread("extract", site.write("a.diff", DIFF), "--spec", "code-review");
  const { page, errors } = await open("documents");
  await row(page, "2 findings").getByRole("link").click();
  await ready(page, "a.diff");
  assert.deepEqual(await page.locator(".remarks strong").allTextContents(), ["cart.js:2", "cart.js:3"]);
  await page.getByRole("button", { name: "Dismiss… cart.js:2" }).click();
  await answer(page, "Checked above");
  await page.getByText("Ada dismissed it: Checked above").waitFor();
  await inspect(page, "code review");
  await page.keyboard.press("S");
  await page.getByText("1 dismissed, 0 accepted").waitFor();
  assert.deepEqual(errors, []);
});

test("an audit gives an escape rate, which filtered stats leave out", async (context) => {
  const { open } = await office(context, 2);
  const { page, errors } = await open("stats");
  await page.getByRole("button", { name: "Set the share" }).click();
  await page.getByLabel("Share to sample").fill("100");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Audit 2 records" }).click();
  await page.getByRole("link", { name: "orders/" }).first().click();
  await ready(page, "orders/");
  const first = await page.getByRole("heading", { name: "orders/" }).textContent();
  await page.getByRole("button", { name: "It is right" }).click();
  await ready(page, first === order(1).path ? 2 : 1);
  await page.keyboard.press("r");
  await answer(page, "Sent twice");
  await heading(page, "Queue");
  await page.keyboard.press("S");
  await page.getByText("1 of 2 audited records").waitFor();
  await inspect(page, "escape rate");
  await go(page, "stats?spec=invoice");
  await page.getByText("No document matches").waitFor();
  assert.deepEqual([await page.getByText("audited").count(), errors], [0, []]);
});

test("Stats offers a review only of what still waits", async (context) => {
  const { site, open } = await office(context, 40);
  const { page } = await open("stats");
  await page.getByRole("link", { name: "Review these" }).first().click();
  await heading(page, "Queue");
  assert.equal(await row(page, "orders/").count(), 10);
  for (let number = 4; number <= 40; number += 4) await site.reread("review", "reject", order(number).path, "--by=Bo");
  await go(page, "stats");
  await heading(page, "Stats");
  assert.equal(await page.getByRole("link", { name: "Review these" }).count(), 0);
  await page.getByRole("link", { name: "Show these documents" }).first().click();
  await page.getByText("10 documents").waitFor();
});

test("Stats says when learning would pay, and gives the command", async (context) => {
  const memos = Array.from({ length: 20 }, (_, number) => memo(number));
  const { site, open } = await office(context, 0, {
    script: memos.map(({ id, record }) => ({ match: id, replies: [record, record] })),
  });
  site.write("memo.json", JSON.stringify(MEMO_SPEC));
  for (const { id, text } of memos) site.write(`memos/${id}.txt`, text);
  await site.reread("extract", "memos", "--spec", "memo.json");
  const { page, errors } = await open("stats");
  await page.getByText("/cost was doubted in 20 of 20 documents").waitFor();
  assert.match(await page.getByText("reread learn").textContent(), /--spec \w{12} .*--out memo-learned.yaml$/);
  await inspect(page, "learning");
  assert.deepEqual(errors, []);
});

test("a server with a token has the page ask for it", async (context) => {
  const { open } = await office(context, 4, { env: { REREAD_TOKEN: "a-token-for-this-test" } });
  const { page } = await open("queue");
  await answer(page, "wrong");
  await page.getByText("That token was refused").waitFor();
  await answer(page, "a-token-for-this-test");
  await heading(page, "Queue");
});

test("the printed link opens the pages, in later tabs too, and the bare address does not", async (context) => {
  const { proxy, link } = await office(context, 4);
  const { page, errors } = await openPage(browser, link);
  context.after(() => page.context().close());
  await page.getByText("orders/").first().waitFor();
  assert.equal(await page.evaluate(() => location.href), `${proxy.origin}/`);
  const tab = await page.context().newPage();
  await tab.goto(`${proxy.origin}/#/stats`);
  await heading(tab, "Stats");
  assert.deepEqual(errors, []);

  const stranger = (await openPage(browser, proxy.origin)).page;
  context.after(() => stranger.context().close());
  await stranger.getByText("This server needs its token").waitFor();
  await answer(stranger, link);
  await stranger.getByText("orders/").first().waitFor();
});
