// No work is lost, and no action lands on the wrong document.

import assert from "node:assert/strict";
import { test } from "node:test";
import { input, press } from "./looking.js";
import { answer, choose, go, heading, office, order, ready, textFile } from "./office.js";

const RIGHT_DATE = order(4).record.order_date;
const alert = (page, text) => page.getByRole("alert").getByText(text).waitFor();
const actions = ({ decisions }) => decisions.map(({ by, action }) => `${by} ${action}`);

test("edits outlast another page, a reload and a colleague's decision, which is overruled only knowingly", async (context) => {
  const { site, review, exported } = await office(context, 4);
  const { page } = await review(4);
  await input(page, "/order_date").fill(RIGHT_DATE);
  await page.getByRole("link", { name: "Queue" }).click();
  await page.getByText("Unsaved edits").waitFor();
  await page.getByRole("link", { name: order(4).path }).click();
  await page.reload();
  await ready(page, 4);

  await site.reread("review", "approve", order(4).path, "--set", "buyer=Fenwick Row", "--by", "Bo", "--reason", "Seen");
  await alert(page, "Bo approved it: Seen");
  await press(page, "Show it as it is now");
  await page.getByText("Your unsaved edits are on top of it").waitFor();
  await ready(page, 4);
  await page.getByRole("button", { name: "Save correction" }).click();
  await page.getByRole("dialog").getByText("You are overruling").waitFor();
  await press(page, "Overrule");
  await heading(page, "Queue");
  const stored = await exported(4);
  assert.deepEqual(stored.record, { ...order(4).record, buyer: "Fenwick Row" });
  assert.deepEqual(actions(stored), ["Bo approve", "Ada correct"]);
});

test("a refused approval keeps its reason", async (context) => {
  const { review, exported } = await office(context, 4);
  const { page } = await review(4);
  await input(page, "/total").fill("unknown");
  await page.locator("main").press("a");
  await answer(page, "Confirmed by phone");
  await alert(page, "schema");
  await press(page, "Discard edits");
  await page.getByRole("button", { name: "Approve" }).click();
  await answer(page, "");
  await heading(page, "Queue");
  assert.equal((await exported(4)).decisions[0].reason, "Confirmed by phone");
});

test("during a rerun no button looks live, and edits outlast it and its cancellation", async (context) => {
  const { site, start, review, exported } = await office(context, 4);
  await site.crash();
  await site.mock([], "--latency", "3600000");
  const link = await start();
  const { page } = await review(4, { link });
  await input(page, "/order_date").fill(RIGHT_DATE);
  await choose(page, "t", textFile("slip.txt", "Correction slip"));
  await alert(page, "being run again");
  await page.reload();
  await alert(page, "cannot be decided until then");
  assert.equal(await page.locator("[data-decides]:not([aria-disabled=true])").count(), 0);
  await page.getByRole("button", { name: "Cancel" }).click();
  await press(page, "Stop it");
  await ready(page, 4);
  await page.getByRole("button", { name: "Save correction" }).click();
  await heading(page, "Queue");
  assert.deepEqual((await exported(4)).record, order(4).record);
});

test("edits outlast an attachment", async (context) => {
  const { review } = await office(context, 4);
  const { page } = await review(4);
  await input(page, "/order_date").fill(RIGHT_DATE);
  await choose(page, "t", textFile("slip.txt", "Correction slip"));
  await page.getByRole("button", { name: "slip.txt", exact: true }).waitFor();
  assert.equal(await input(page, "/order_date").inputValue(), RIGHT_DATE);
});

test("a double click confirms one audited record, and removes one row", async (context) => {
  const { site, open, rows } = await office(context, 2);
  await site.reread("review", "audit", "--share", "100%");
  const { page } = await open("queue?audit=true");
  await page.getByRole("link", { name: "orders/" }).first().click();
  await ready(page, "orders/");
  const first = await page.getByRole("heading", { level: 1 }).textContent();
  await page.getByRole("button", { name: "It is right" }).dblclick({ delay: 120 });
  await ready(page, first === order(1).path ? 2 : 1);
  assert.deepEqual((await rows()).flatMap(actions), ["Ada approve"]);

  await page.getByRole("button", { name: "Remove Line items 1" }).dblclick();
  assert.equal(await page.locator(".rr-row").count(), 2);
});

test("going back closes the question that was about the document", async (context) => {
  const { open, exported } = await office(context, 4);
  const { page } = await open("queue");
  await page.getByRole("link", { name: order(4).path }).click();
  await ready(page, 4);
  await page.keyboard.press("r");
  await page.getByRole("dialog").waitFor();
  await page.evaluate(() => history.back());
  await heading(page, "Queue");
  await page.keyboard.press("Enter");
  assert.deepEqual([await page.getByRole("dialog").count(), actions(await exported(4))], [0, []]);
});

test("the next document is one that still waits, and Reject warns of a colleague's decision", async (context) => {
  const { site, review, exported } = await office(context, 12);
  const { page } = await review(4);
  await site.reread("review", "approve", order(8).path, "--by", "Bo", "--reason", "Seen");
  await page.keyboard.press("j");
  await ready(page, 12);
  await go(page, `review/${(await exported(8)).id}`);
  await ready(page, 8);
  await page.keyboard.press("r");
  await page.getByRole("dialog").getByText("Bo approved it: Seen").waitFor();
});

test("a decision whose answer was lost is found to be saved", async (context) => {
  const { proxy, review, exported } = await office(context, 4);
  const { page } = await review(4);
  proxy.fault = () => "lose the answer";
  await page.keyboard.press("1");
  await page.getByRole("button", { name: "Save correction" }).click();
  await alert(page, "not known yet whether your decision was saved");
  proxy.fault = () => false;
  await page.getByText(`${order(4).path} is corrected`).waitFor();
  assert.deepEqual(actions(await exported(4)), ["Ada correct"]);
});
