// A document under review: its pages, its form and the decision.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LOOKS, PHONE } from "../support/browser.js";
import { ADA, BRUNO, CARLA, LETTER, LETTER_SPEC, naming } from "../support/letter.js";
import { typedPdf } from "../support/pdf.js";
import { activeBox, clickPrinted, drawn, inSight, inkUnder, input, inspect, press, verdictIs } from "./looking.js";
import { answer, choose, go, heading, office, order, orderPdf, ready } from "./office.js";

test("a reviewer corrects, approves and rejects by keyboard alone", async (context) => {
  const { proxy, open, exported } = await office(context, 12);
  const { page, errors, requests } = await open("queue", { name: "" });
  await heading(page, "Queue");
  await page.keyboard.press("j");
  await page.keyboard.press("Enter");
  await ready(page, 4);
  assert.doesNotMatch(await page.locator("main").innerText(), /Retry|Accept\b/);
  await page.keyboard.press("Control+Enter");
  await answer(page, "Bo");
  await page.getByRole("alert").getByText("Nothing is changed").waitFor();

  await page.keyboard.press("1");
  await verdictIs(page, "clear");
  assert.ok(!requests.some((request) => request.includes("api/check")), "edits are checked in the page");
  await page.keyboard.press("Control+Enter");
  await ready(page, 8);
  await page.keyboard.press("a");
  await answer(page, "Confirmed by phone");
  await ready(page, 12);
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
  assert.deepEqual([errors, requests.filter((request) => !request.includes(proxy.origin))], [[], []]);
});

test("a value that is typed at a marked field goes into it, and decides nothing", async (context) => {
  const { review, exported } = await office(context, 4);
  const { page, errors } = await review(4);
  for (const [typed, shown] of [
    ["5 March 2026", "2026-03-05"],
    ["12 March 2026", "2026-03-12"],
    ["approx.", "approx."],
  ]) {
    await page.keyboard.type(typed, { delay: 20 });
    await page.keyboard.press("Enter");
    await page.locator("main").focus();
    assert.equal(await input(page, "/order_date").inputValue(), shown);
  }
  assert.deepEqual([await page.getByRole("dialog").count(), (await exported(4)).decisions, errors], [0, [], []]);
});

test("the history says what a person changed", async (context) => {
  const { site, review } = await office(context, 4);
  const { path, record, misread } = order(4);
  await site.reread("review", "correct", path, "--set", `order_date=${record.order_date}`, "--by", "Bo");
  const { page } = await review(4);
  await press(page, "History");
  await page.getByText(`Order date: ${misread.order_date} → ${record.order_date}`).waitFor();
});

for (const [where, options] of Object.entries({ "at a desk": {}, "on a phone": PHONE })) {
  test(`${where}, the page shows a field's value and its rival, and a click fills the field`, async (context) => {
    const { review } = await office(context, 4);
    const { page, errors } = await review(4, options);
    await drawn(page);
    for (const seen of [activeBox(page), activeBox(page, "rival"), input(page, "/order_date")]) await inSight(seen);
    assert.ok((await inkUnder(activeBox(page))) > 0.04);

    await input(page, "/order_date").focus();
    await clickPrinted(page, order(4).text, order(4).record.order_date);
    await verdictIs(page, "clear");
    assert.equal(await input(page, "/order_date").inputValue(), order(4).record.order_date);
    await press(page, "Undo");
    await verdictIs(page, "error");
    assert.deepEqual(errors, []);
  });
}

test("a long PDF opens at the page of its error, and is zoomed, turned and paged", async (context) => {
  const { site, review } = await office(context, 0);
  const pages = Array.from({ length: 100 }, (_, at) => (at === 69 ? order(4).text : "Terms of delivery"));
  await site.reread("extract", site.write(order(4).path, (await typedPdf("", pages)).buffer), "--spec", "order.yaml");
  const { page, errors, requests } = await review(4);
  await drawn(page, 70);
  await inSight(activeBox(page));
  assert.ok(requests.filter((request) => request.includes("/page?")).length < 8, "only pages in view are drawn");

  const size = () => page.locator('.rr-page[data-page="70"]').boundingBox();
  const fitted = await size();
  await page.keyboard.press("+");
  assert.ok((await size()).width > 1.2 * fitted.width);
  await page.keyboard.press("0");
  await page.waitForFunction(
    ([page, most]) => page.getBoundingClientRect().width < most,
    [await page.$('.rr-page[data-page="70"]'), 1.1 * fitted.width],
  );
  await page.keyboard.press("R");
  await page.waitForFunction((page) => page.offsetHeight < page.offsetWidth, await page.$('.rr-page[data-page="70"]'));
  const turned = await size();
  assert.ok(Math.abs(turned.width - fitted.width) < 2 && turned.height < turned.width);
  await inSight(activeBox(page));
  await page.getByLabel("Page", { exact: true }).clear();
  await page.keyboard.type("3");
  await page.keyboard.press("Enter");
  await drawn(page, 3);
  await press(page, "Text");
  await inSight(page.locator("mark[data-active]").first());
  assert.deepEqual(errors, []);
});

test("an attached file has the document run again, and is shown under its name until it is removed", async (context) => {
  const { review, exported } = await office(context, 4, {
    script: [{ match: "Correction slip", replies: [order(4).record] }],
  });
  const { page, errors } = await review(4);
  await choose(page, "t", await typedPdf("slip.pdf", ["Correction slip"]));
  await page.locator(".badge[data-state=accepted]").waitFor();
  assert.deepEqual((await exported(4)).record, order(4).record);
  const asked = page.waitForRequest(/page\?file=1/);
  await press(page, "slip.pdf");
  await Promise.all([asked, drawn(page)]);

  await ready(page, 4);
  await press(page, "History");
  await press(page, "Remove slip.pdf");
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await page.getByText("removed slip.pdf").waitFor({ state: "attached" });
  assert.equal(await page.getByRole("button", { name: "slip.pdf", exact: true }).count(), 0);
  assert.deepEqual(errors, []);
});

test("a file that could not be read can be looked at and rejected", async (context) => {
  const { site, open } = await office(context, 0);
  await assert.rejects(site.reread("extract", site.write("broken.pdf", "%PDF-1.7"), "--spec", "order.yaml"));
  const { page, errors } = await open("queue");
  await page.getByRole("link", { name: "broken.pdf" }).click();
  await ready(page, "broken.pdf");
  await page.keyboard.press("r");
  await answer(page, "Asked for a new copy");
  await page.getByText("Nothing waits").waitFor();
  assert.deepEqual(errors, []);
});

test("a reviewer sees the open doubts, and keeps the value or takes another reading's", async (context) => {
  const { site, open } = await office(context, 0, {
    script: [{ match: "KX-4410", replies: [ADA, BRUNO, CARLA].map(naming) }],
  });
  site.write("letter.json", JSON.stringify(LETTER_SPEC));
  site.write("letter.txt", LETTER);
  const [{ document_id }] = (await site.reread("extract", "letter.txt", "--spec", "letter.json")).lines();

  const { page, errors } = await open(`review/${document_id}`);
  await ready(page, "letter.txt");
  // The readings agree on the signer.
  const doubted = () => page.locator("[data-doubted]").evaluateAll((inputs) => inputs.map(({ name }) => name));
  assert.deepEqual([await doubted(), await page.locator("[aria-invalid=true]").count()], [["/contact"], 0]);
  assert.deepEqual(await page.locator(".rr-choice b").allTextContents(), [ADA, BRUNO, CARLA]);
  await inspect(page, "doubts");
  await page.keyboard.press("2");
  await verdictIs(page, "clear");
  assert.equal(await input(page, "/contact").inputValue(), BRUNO);

  await page.keyboard.press("Control+z");
  await page.getByRole("button", { name: "It is right" }).click();
  await page.getByText("Nothing waits").waitFor();
  const [{ status, grounding }] = (await site.reread("review", "show", "letter.txt", "--json")).lines();
  const confirmers = Object.values(grounding).map(({ confirmed_by }) => confirmed_by);
  assert.deepEqual([status, confirmers], ["accepted", ["text", "person", "readings"]]);

  await page.getByRole("link", { name: "Stats" }).click();
  await page.getByRole("row", { name: "/contact letter 100% 100% of 1" }).waitFor();
  assert.deepEqual(errors, []);
});

for (const [look, options] of Object.entries(LOOKS)) {
  test(`every page is accessible and fits: ${look}`, async (context) => {
    const { open, exported } = await office(context, 40);
    const { page, errors } = await open("queue", options);
    for (const [hash, title] of [
      ["queue", "Queue"],
      ["documents", "Documents"],
      ["stats", "Stats"],
      [`review/${(await exported(4)).id}`, order(4).id],
    ]) {
      await go(page, hash);
      await heading(page, title);
      if (hash.startsWith("review")) await Promise.all([drawn(page), ready(page, 4)]);
      await inspect(page, `${title} ${look}`);
    }
    await press(page, "History");
    for (const summary of await page.locator("summary:visible").all()) await summary.click();
    await inspect(page, `history ${look}`);
    await go(page, "upload");
    await heading(page, "Upload");
    await inspect(page, `Upload ${look}`);
    await choose(page, "o", await orderPdf(41));
    await drawn(page);
    await inspect(page, `a chosen file ${look}`);
    await page.keyboard.press("?");
    await inspect(page, `the keys ${look}`);
    assert.deepEqual(errors, []);
  });
}
