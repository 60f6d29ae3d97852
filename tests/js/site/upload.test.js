// Files that are sent, and records that are typed in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ORDER_SPEC } from "../support/orders.js";
import { clickPrinted, drawn, input, pictureFile, press, verdictIs } from "./looking.js";
import { answer, choose, go, heading, office, order, orderPdf, ready, row, textFile } from "./office.js";

async function upload(page, files) {
  await heading(page, "Upload");
  await choose(page, "o", files);
}

async function typeIn(page, { line_items, ...others }) {
  for (const [key, value] of Object.entries(others)) await input(page, `/${key}`).fill(String(value));
  for (const [at, item] of line_items.entries()) {
    await page.getByRole("button", { name: "Add row" }).click();
    for (const [key, value] of Object.entries(item)) await input(page, `/line_items/${at}/${key}`).fill(String(value));
  }
}

const save = (page) => page.getByRole("button", { name: "Save my record" }).click();

test("a record is typed as it is printed, and outlasts leaving, a reload and another spec", async (context) => {
  const { open, rows } = await office(context, 0);
  const { page, errors, requests } = await open("upload");
  const { text, record } = order(1);
  await upload(page, await orderPdf(1));
  await drawn(page);
  await verdictIs(page, "none");
  await input(page, "/total").fill("1,23");
  await verdictIs(page, "error");
  assert.equal(await page.locator(".rr-note").count(), 1, "what is not typed yet is no error");
  await save(page);
  await page.getByRole("alert").getByText("has errors").waitFor();
  assert.ok(!requests.some((request) => request.includes("api/records")));

  await typeIn(page, { ...record, order_date: "2 March 2026", total: `£${record.total.toFixed(2).replace(".", ",")}` });
  await input(page, "/buyer").fill("");
  await clickPrinted(page, text, "Lane");
  await page.getByRole("button", { name: "Take it back" }).waitFor();
  await page.getByRole("link", { name: "Upload" }).click();
  await page.reload();
  await page.getByRole("link", { name: order(1).id }).click();
  await heading(page, order(1).id);
  await page.getByLabel("Spec").selectOption("receipt");
  await page.getByText("order_number is not in this spec").waitFor();
  await page.getByLabel("Spec").selectOption("order");
  await input(page, "/order_number").press("Control+Enter");
  await row(page, order(1).id).getByText("Accepted").waitFor();
  assert.deepEqual((await rows())[0].record, record);
  assert.deepEqual(errors, []);
});

test("a typed record whose key is taken goes on at the stored document, beside its twin", async (context) => {
  const { open, rows } = await office(context, 1, { spec: `${ORDER_SPEC}x-unique: [order_number]\n` });
  const { page } = await open("upload");
  await upload(page, textFile("again.txt", `${order(1).text}Second notice\n`));
  await typeIn(page, order(1).record);
  await save(page);
  await ready(page, "again.txt");
  assert.equal(await input(page, "/buyer").inputValue(), order(1).record.buyer);
  await page.keyboard.press("a");
  await answer(page, "A second order under the same number");
  await heading(page, "Documents");
  await row(page, "A second order")
    .getByRole("link", { name: order(1).path })
    .waitFor();
  assert.deepEqual(
    (await rows()).map(({ status }) => status),
    ["accepted", "accepted"],
  );
});

test("a record can be typed for a file whose extraction failed", async (context) => {
  const { open, exported } = await office(context, 0, { script: [{ match: "PURCHASE", replies: [400] }] });
  const { page } = await open("upload");
  await upload(page, await orderPdf(1));
  await page.getByRole("button", { name: "Extract" }).click();
  await row(page, order(1).id).getByText("Failed").waitFor();
  await upload(page, await orderPdf(1));
  await typeIn(page, order(1).record);
  await save(page);
  await row(page, order(1).id).getByText("Accepted").waitFor();
  assert.deepEqual((await exported(1)).record, order(1).record);
});

test("unsent files outlast a reload, and keep the spec that they were given", async (context) => {
  const { proxy, open, rows } = await office(context, 0);
  const { page } = await open("upload");
  proxy.fault = (route) => route.startsWith("POST") && "hold";
  await upload(page, [await orderPdf(2, "<b>.pdf"), await orderPdf(4), await orderPdf(5)]);
  await row(page, "<b>.pdf").getByText("Sending").waitFor();
  await page.getByLabel("Spec").selectOption("receipt");
  await page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  proxy.fault = () => false;
  await page.reload();
  for (const name of ["<b>.pdf", order(5).id]) await row(page, name).getByText("Accepted").waitFor();
  await row(page, order(4).id).getByText("In review").waitFor();
  assert.deepEqual(
    (await rows()).map(({ spec }) => spec),
    ["order", "order", "order"],
  );
});

test("files of another kind than the spec's are not sent", async (context) => {
  const { open, rows } = await office(context, 0);
  const { page } = await open("upload");
  assert.equal(await page.getByLabel("Spec").inputValue(), "order");
  await page.getByLabel("Spec").selectOption("code-review");
  await upload(page, [await orderPdf(1), await orderPdf(2)]);
  await row(page, order(2).id).getByRole("button", { name: "Extract anyway" }).waitFor();
  assert.deepEqual(await rows(), []);
});

test("a scan is shown before it is transcribed, and beside its record", async (context) => {
  const { open } = await office(context, 0, { script: [{ match: "ranscri", replies: [order(8).text] }] });
  const { page, errors } = await open("upload");
  await heading(page, "Upload");
  await upload(page, await pictureFile(page, "scan.png"));
  await Promise.all([page.getByText("This is a scan").waitFor(), drawn(page)]);
  await page.keyboard.press("Control+Enter");
  await row(page, "In review").getByRole("link", { name: "scan.png" }).click();
  await ready(page, "scan.png");
  assert.equal(await page.getByAltText("Page 1").evaluate((image) => image.naturalWidth), 400);
  assert.match(await page.locator(".rr-places q").textContent(), /^Wanted by/);
  assert.deepEqual(errors, []);
});

test("rows say when the API hangs, the server is gone or its token has changed, and can be cancelled", async (context) => {
  const { site, start, open, rows } = await office(context, 0);
  await site.crash();
  await site.mock([], "--latency", "3600000");
  const hanging = ["--timeout", "1", "--transport-retries", "1000"];
  const { page } = await open("upload", { link: await start(...hanging) });
  await upload(page, [await orderPdf(1), await orderPdf(2)]);
  await row(page, order(2).id).getByText("Delayed").waitFor();

  await site.crash();
  await row(page, order(2).id).getByText("Not known").waitFor();
  await page.getByRole("alert").getByText("does not answer").waitFor();
  const link = await start(...hanging);
  await press(page, "Enter the token");
  await answer(page, link);
  await row(page, order(2).id).getByText("Delayed").waitFor();

  await go(page, "documents");
  await page.reload();
  await row(page, order(1).id).getByText("timed out").waitFor();
  await row(page, order(1).id).getByRole("button", { name: "Cancel" }).click();
  await press(page, "Stop it");
  await row(page, order(1).id).waitFor({ state: "detached" });
  assert.deepEqual([await row(page, order(2).id).count(), await rows()], [1, []]);
});
