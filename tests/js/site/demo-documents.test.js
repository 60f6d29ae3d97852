// The documents that people give the demo.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PHONE } from "../support/browser.js";
import { RIGHT, TEXT } from "../support/invoice.js";
import { pdfFile, typedPdf } from "../support/pdf.js";
import { ROOT, run, scratchFolder } from "../support/programs.js";
import { programs } from "../support/site.js";
import { demoTest } from "./demo.js";
import { activeBox, clickPrinted, drawn, inSight, inkUnder, inspect, pictureFile } from "./looking.js";

const example = (name) => join(ROOT, "examples", name);

demoTest("text is dropped or pasted, and is never markup", async (demo) => {
  const { page, input, transfer, setRecord, verdictIs, highlighted, sourceLines } = demo;
  await transfer("drop", `🧾 請求書\r\n${TEXT.replaceAll("\n", "\r\n")}`, "saved on Windows.txt");
  await verdictIs("none");
  await setRecord(JSON.stringify(RIGHT));
  await verdictIs("accept");
  await input("/tax").focus();
  assert.equal(await highlighted(), "33.10");

  const markup = "<img src=x onerror=alert(1)><u>Ltd</u>";
  await transfer("paste", `${markup}\nInvoice number: ${markup}`);
  await page.getByRole("button", { name: "Use it" }).click();
  await verdictIs("none");
  await setRecord(JSON.stringify({ vendor_name: markup, customer_name: `<u>other</u>`, [markup]: 1 }));
  assert.equal((await sourceLines())[0], markup);
  assert.equal(await page.locator("main img, main u").count(), 0);
});

demoTest("a stray paste replaces nothing, a fenced record is taken, and work outlasts a reload", async (demo) => {
  const { page, press, input, transfer, record, sourceLines, verdictIs } = demo;
  await transfer("drop", TEXT, "mine.txt");
  await verdictIs("none");
  await input("/tax").fill("33.10");
  await transfer("paste", "something else");
  await press("Cancel");
  await page.reload();
  await verdictIs("filling");
  assert.deepEqual([await sourceLines(), JSON.parse(await record())], [TEXT.trimEnd().split("\n"), { tax: 33.1 }]);

  for (const [pasted, kept] of [
    ["Here it is:\n```json\n" + JSON.stringify(RIGHT) + "\n```", JSON.stringify(RIGHT, null, 2)],
    ['{"tax": 33.10,', '{"tax": 33.10,'],
  ]) {
    await transfer("paste", pasted);
    await press("Use it");
    await page.waitForFunction((kept) => document.querySelector("#json").value === kept, kept);
  }
});

for (const [where, options] of Object.entries({ "at a desk": {}, "on a phone": PHONE })) {
  const steps = async ({ page, requests, input, openFile, setRecord, verdictIs }) => {
    const loadedPdfJs = () => requests.some((url) => url.includes("pdfjs-dist"));
    assert.equal(loadedPdfJs(), false);
    await openFile(example("invoice.pdf"), "invoice.pdf");
    assert.equal(loadedPdfJs(), true);
    await setRecord(readFileSync(example("invoice.json"), "utf8"));
    await verdictIs("accept");
    await setRecord(readFileSync(example("invoice-misread.json"), "utf8"));
    await verdictIs("retry");
    await drawn(page);
    await input("/line_items/2/amount").focus();
    for (const seen of [activeBox(page), input("/line_items/2/amount")]) await inSight(seen);
    assert.ok((await inkUnder(activeBox(page))) > 0.04);
    await inspect(page, `demo, a PDF ${where}`);
  };
  demoTest(`${where}, a PDF is drawn, and a focused field is in sight with its box`, steps, options);
}

demoTest("a click on the page fills the focused field with the whole value", async (demo) => {
  const { page, input, openFile, record } = demo;
  await openFile(await typedPdf("typed.pdf", [TEXT]));
  await drawn(page);
  for (const [pointer, word] of Object.entries({
    "/invoice_date": "April",
    "/stated_total": "198",
    "/vendor_name": "Ltd",
  })) {
    await input(pointer).focus();
    await clickPrinted(page, TEXT, word);
  }
  const { invoice_date, stated_total, vendor_name } = RIGHT;
  assert.deepEqual(JSON.parse(await record()), { invoice_date, stated_total, vendor_name });
});

demoTest("a scan is shown, and said to need OCR", async ({ page, openFile }) => {
  for (const file of [await pdfFile([]), await pictureFile(page, "photo.png")]) {
    await openFile(file);
    await Promise.all([drawn(page), page.locator(".rr-verdict").getByText("needs OCR").waitFor()]);
  }
});

demoTest("a PDF's cells are two spaces apart, and its columns line up", async ({ openFile, sourceLines }) => {
  const rows = [
    ["Item", "Code", "Amount including tax"],
    ["A little illicit filling, with lilies", "K-1", "5.00"],
    ["WOMMWOW", "K-22", "1,250.00"],
  ];
  // Drawn column by column, with bold made by printing twice, and a note up the margin.
  const runs = [50, 215, 400].flatMap((x, column) =>
    rows.map((row, at) => ({ text: row[column], x, y: 700 - 14 * at, alignRight: column === 2 })),
  );
  runs.push({ ...runs[0], x: 50.3 }, { text: "Margin note", x: 20, y: 680, angle: 90 });
  for (const angle of [0, 90]) {
    await openFile({ ...(await pdfFile(runs, angle)), name: `turned by ${angle}.pdf` });
    const lines = await sourceLines();
    assert.deepEqual(
      lines.map((line) => line.split(/ {2,}/)),
      [...rows, [""], ["Margin note"]],
    );
    assert.equal(new Set(rows.map((row, at) => lines[at].indexOf(row[1]))).size, 1);
    assert.equal(new Set(rows.map((_, at) => lines[at].length)).size, 1);
  }
});

demoTest("a PDF reads as it does in the host, without its hidden text", async ({ openFile, sourceLines }) => {
  const file = await pdfFile([
    { text: "Payee", x: 50, y: 700 },
    { text: "Ines Varga", x: 200, y: 700, field: true },
    { text: "Total", x: 50, y: 686 },
    { text: "12.50", x: 200, y: 686 },
    { text: "92.75", x: 300, y: 686, grey: 1 },
    { text: "18.25", x: 400, y: 686, covered: true },
  ]);
  const path = join(scratchFolder(), file.name);
  writeFileSync(path, file.buffer);
  await openFile(file);
  const { reread } = await programs();
  const [lines, stdout] = [await sourceLines(), await run(reread, ["text", path])];
  assert.deepEqual(
    lines.map((line) => line.split(/ {2,}/)),
    [
      ["Payee", "Ines Varga"],
      ["Total", "12.50"],
    ],
  );
  assert.deepEqual(lines, stdout.trimEnd().split("\n"));
});

demoTest("a file that cannot be read is named, and changes nothing", async ({ page, openFile, sourceLines }) => {
  const before = await sourceLines();
  for (const [name, buffer, cause] of [
    ["cut.pdf", Buffer.from("%PDF-1.7\n1 0 obj"), /Invalid PDF/],
    ["photo.jpg", Buffer.of(0xff, 0xd8, 0xff), /not a PDF, a picture or UTF-8/],
  ]) {
    await openFile({ name, mimeType: "application/octet-stream", buffer });
    assert.match(await page.getByRole("alert").textContent(), cause);
  }
  assert.deepEqual(await sourceLines(), before);
});
