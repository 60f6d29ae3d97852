// Drives the built demo in Chromium. No test may log an error, or ask another host for anything.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { createValidator } from "reread";
import { SAMPLES } from "../../web-demo/page/samples.js";
import { axeViolations, launchChromium, openPage, serveFolder } from "./support/browser.js";
import { RIGHT, TEXT } from "./support/invoice.js";
import { ADA, LETTER, LETTER_SPEC, naming } from "./support/letter.js";
import { pdfFile } from "./support/pdf.js";
import { ROOT, run, scratchFolder } from "./support/programs.js";
import { programs } from "./support/site.js";

// Static hosts often serve a site from a subfolder.
const folder = scratchFolder();
await run(process.execPath, ["web-demo/build.js", join(folder, "demo")]);
const [browser, site] = await Promise.all([launchChromium(), serveFolder(folder)]);
after(() => Promise.all([browser.close(), site.close()]));

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

function demoTest(name, steps, options) {
  test(name, async (t) => {
    const { page, requests, errors } = await openPage(browser, `${site.origin}/demo/`, options);
    t.after(() => page.context().close());
    page.setDefaultTimeout(20_000);
    const demo = driver(page);
    await demo.verdictIs("retry");
    await steps({ page, requests, ...demo });
    assert.deepEqual([errors, requests.filter((url) => !url.startsWith(`${site.origin}/demo/`))], [[], []]);
  });
}

function driver(page) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  return {
    press,
    input: (pointer) => page.locator(`[name="${pointer}"]`),
    statusOf: (pointer) => page.locator(`.rr-field[data-pointer="${pointer}"] > .rr-status`).textContent(),
    verdictIs: (verdict) => page.locator(`.rr-verdict[data-verdict="${verdict}"]`).waitFor(),
    highlighted: async () => (await page.locator("mark[data-active]").allTextContents()).join(""),
    sourceLines: () => page.locator(".rr-sheet > div").allTextContents(),
    async openFile(file, name = file.name) {
      await page.locator("#file").setInputFiles(file);
      await page.locator("#document-name, #document-error").filter({ hasText: name }).waitFor();
    },
    async setRecord(json) {
      await press("JSON");
      await page.getByLabel("Record as JSON").fill(json);
      await press("Form");
    },
    async record() {
      await press("JSON");
      const json = await page.getByLabel("Record as JSON").inputValue();
      await press("Form");
      return json;
    },
    async setSpec(text) {
      await press("Edit spec");
      await page.waitForFunction(() => document.querySelector("#spec").value !== "");
      await page.getByLabel("Spec as YAML or JSON").fill(text);
      await press("Form");
    },
    /** Sends the event that dropping or pasting a text file, or plain text, would. */
    transfer: (type, text, fileName) =>
      page.evaluate(
        ([type, text, fileName]) => {
          const data = new DataTransfer();
          if (fileName) data.items.add(new File([text], fileName));
          else data.setData("text/plain", text);
          const Event = type === "drop" ? DragEvent : ClipboardEvent;
          document.body.dispatchEvent(new Event(type, { bubbles: true, dataTransfer: data, clipboardData: data }));
        },
        [type, text, fileName],
      ),
  };
}

describe("samples", () => {
  const EXPECTED = [
    ["retry", "NOT_IN_SOURCE"],
    ["retry", "WRONG_FIELD_PLACEMENT"],
    ["review", "SOURCE_CONFLICT"],
    ["review", "EXTERNAL_REFERENCE"],
    ["accept", undefined],
  ];

  demoTest("each shows its verdict, its finding and the exact feedback", async ({ page, press, verdictIs }) => {
    const invoice = await createValidator("invoice");
    for (const [at, { title, text, record }] of SAMPLES.entries()) {
      await press(title);
      await verdictIs(EXPECTED[at][0]);
      assert.equal((await page.locator(".rr-finding code").allTextContents())[0], EXPECTED[at][1]);
      const { feedback } = invoice.check(text, record);
      if (feedback) assert.equal(await page.locator(".rr-feedback").textContent(), feedback);
    }
  });

  demoTest("one click takes the printed value over", async ({ page, press, input, verdictIs }) => {
    for (const [title, pointer, printed] of [
      ["A misread total", "/stated_total", /^1676\.40?$/],
      ["A misplaced date", "/invoice_date", /^2026-05-04$/],
    ]) {
      await press(title);
      await page.locator(".rr-finding .rr-take").first().click();
      await verdictIs("accept");
      assert.match(await input(pointer).inputValue(), printed);
    }
  });
});

describe("the form", () => {
  demoTest("each keystroke is checked, and focus highlights the value's place", async (demo) => {
    const { page, input, statusOf, verdictIs, highlighted } = demo;
    await input("/line_items/1/amount").focus();
    assert.equal(await highlighted(), "450.00");
    await input("/stated_total").fill("1676.");
    assert.equal(await statusOf("/stated_total"), "not found");
    await page.keyboard.type("4");
    await verdictIs("accept");
    assert.match(await highlighted(), /1,676\.40/);
    const statuses = await Promise.all(["/stated_total", "/calculated_total", "/conflict_detected"].map(statusOf));
    assert.deepEqual(statuses, ["printed", "derived", "unchecked"]);
    await page.locator("mark", { hasText: "IYP-4417" }).click();
    assert.equal(await page.evaluate(() => document.activeElement.name), "/invoice_number");
  });

  demoTest("rows are removed and added by keyboard alone", async ({ page, press, input, verdictIs }) => {
    await press("A right record");
    await input("/line_items/1/amount").focus();
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await verdictIs("retry");
    while (await page.evaluate(() => !document.activeElement.matches(".rr-add"))) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    for (const cell of ["Montage", "4", "62.5", "250"]) {
      await page.keyboard.type(cell);
      await page.keyboard.press("Tab");
    }
    await verdictIs("accept");
  });

  demoTest("digits and unknown keys survive an edit", async ({ input, setRecord, record }) => {
    await setRecord('{"tax": 12345678901234567890.10, "extra": [1.50], "shipping": 2}');
    await input("/subtotal").fill("007.50");
    await input("/shipping").fill("");
    const json = (await record()).replace(/\s/g, "");
    assert.equal(json, '{"tax":12345678901234567890.10,"extra":[1.50],"shipping":null,"subtotal":7.50}');
  });

  demoTest("a half-filled form claims nothing by its gaps", async ({ page, setRecord, verdictIs }) => {
    await setRecord('{"tax": 279.40}');
    await verdictIs("retry");
    await page.getByLabel("Half-filled").check();
    await verdictIs("accept");
  });

  demoTest("broken JSON withdraws the verdict, and is kept", async ({ page, setRecord, record, verdictIs }) => {
    await setRecord('{"tax": ');
    await verdictIs("none");
    assert.match(await page.locator(".rr-verdict").textContent(), /JSON/);
    assert.equal(await record(), '{"tax": ');
  });
});

describe("specs", () => {
  demoTest("each built-in spec makes a form, and survives the editor", async ({ page, press, input }) => {
    for (const [name, pointer] of [
      ["receipt", "/change"],
      ["contract", "/governing_law"],
    ]) {
      await page.getByLabel("Spec", { exact: true }).selectOption(name);
      await input(pointer).waitFor();
    }
    await page.getByLabel("Spec", { exact: true }).selectOption("code-review");
    await press("Add row to Findings");
    await input("/findings/0/severity").selectOption("nit");

    await press("A misread total");
    const feedback = await page.locator(".rr-feedback").textContent();
    await press("Edit spec");
    await page.waitForFunction(() => document.querySelector("#spec").value.includes("stated_total"));
    await page.getByLabel("Spec as YAML or JSON").press("Enter");
    await page.waitForFunction(() => document.querySelector("#spec-name").value === "your own");
    assert.equal(await page.locator(".rr-feedback").textContent(), feedback);
  });

  demoTest(
    "a doubt is marked apart from an error",
    async ({ page, input, setSpec, setRecord, transfer, verdictIs }) => {
      await transfer("paste", LETTER);
      await setSpec(JSON.stringify(LETTER_SPEC));
      await setRecord(JSON.stringify(naming(ADA)));
      await verdictIs("confirm");
      await input("/reference").fill("ZZ-9999");
      await verdictIs("retry");
      const names = (selector) => page.locator(selector).evaluateAll((inputs) => inputs.map(({ name }) => name));
      assert.deepEqual(await names("[data-doubted]"), ["/contact", "/signer"]);
      assert.deepEqual(await names(".rr-field [aria-invalid=true]"), ["/reference"]);
      assert.ok((await page.locator("mark[data-kind=doubt]").allTextContents()).includes(ADA));
      assert.deepEqual(await axeViolations(page), []);
    },
  );

  demoTest("a user's schema makes a form, and a broken one says why", async (demo) => {
    const { page, press, input, setSpec, setRecord, record, verdictIs } = demo;
    await setRecord("{}");
    await setSpec(`
      type: object
      $defs:
        Party: { type: object, properties: { name: { type: string }, "a/b": { type: boolean } } }
      properties:
        buyer: { anyOf: [{ $ref: "#/$defs/Party" }, { type: "null" }] }
        shipping: { title: Postage, anyOf: [{ type: number }, { type: "null" }] }`);
    await press("Add Buyer");
    await page.keyboard.type("Osprey Ridge Coffee Ltd");
    await input("/buyer/a~1b").selectOption("true");
    await page.getByLabel("Postage").fill("22");
    await verdictIs("accept");
    assert.deepEqual(JSON.parse(await record()), {
      buyer: { name: "Osprey Ridge Coffee Ltd", "a/b": true },
      shipping: 22,
    });

    for (const [spec, cause] of [
      ["properties: { a: { x-lables: [A] } }", "x-lables"],
      ["a: [", "flow collection"],
    ]) {
      await setSpec(spec);
      await page.locator('.rr-verdict[data-verdict="none"]', { hasText: cause }).waitFor();
    }
  });
});

describe("documents", () => {
  demoTest("text is dropped or pasted, and is never markup", async (demo) => {
    const { page, input, transfer, setRecord, verdictIs, highlighted, sourceLines } = demo;
    await transfer("drop", `🧾 請求書\r\n${TEXT.replaceAll("\n", "\r\n")}`, "saved on Windows.txt");
    await page.getByText("saved on Windows.txt").waitFor();
    await setRecord(JSON.stringify(RIGHT));
    await verdictIs("accept");
    await input("/tax").focus();
    assert.equal(await highlighted(), "33.10");

    const markup = "<img src=x onerror=alert(1)><u>Ltd</u>";
    await transfer("paste", `${markup}\nInvoice number: ${markup}`);
    await setRecord(JSON.stringify({ vendor_name: markup, customer_name: `<u>other</u>`, [markup]: 1 }));
    assert.equal((await sourceLines())[0], markup);
    assert.equal(await page.locator("main img, main u").count(), 0);
  });

  demoTest("a real PDF is read by pdf.js, which is loaded only then", async (demo) => {
    const { page, requests, openFile, setRecord, verdictIs } = demo;
    const loadedPdfJs = () => requests.some((url) => url.includes("pdfjs-dist"));
    assert.equal(loadedPdfJs(), false);
    await openFile(join(ROOT, "examples/invoice.pdf"), "invoice.pdf");
    assert.equal(loadedPdfJs(), true);
    await setRecord(readFileSync(join(ROOT, "examples/invoice.json"), "utf8"));
    await verdictIs("accept");
    await setRecord(readFileSync(join(ROOT, "examples/invoice-misread.json"), "utf8"));
    await verdictIs("retry");
    assert.deepEqual(await axeViolations(page), []);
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
    writeFileSync(join(folder, file.name), file.buffer);
    await openFile(file);
    const { reread } = await programs();
    const [lines, stdout] = [await sourceLines(), await run(reread, ["text", join(folder, file.name)])];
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
      ["scan.pdf", (await pdfFile([])).buffer, /no text layer/],
      ["cut.pdf", Buffer.from("%PDF-1.7\n1 0 obj"), /Invalid PDF/],
      ["photo.jpg", Buffer.of(0xff, 0xd8, 0xff), /neither a PDF nor UTF-8/],
    ]) {
      await openFile({ name, mimeType: "application/octet-stream", buffer });
      assert.match(await page.getByRole("alert").textContent(), cause);
    }
    assert.deepEqual(await sourceLines(), before);
  });
});

describe("axe finds no violation", () => {
  for (const [name, options] of Object.entries({ light: {}, dark: { colorScheme: "dark" }, "on a phone": PHONE })) {
    const steps = async ({ page, press }) => {
      for (const control of ["A misread total", "A missing appendix", "A right record", "JSON", "Edit text"]) {
        await press(control);
        assert.deepEqual(await axeViolations(page), [], control);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= screen.width), "it is too wide");
      }
    };
    demoTest(name, steps, options);
  }
});

demoTest(
  "on a phone, the focused field and its highlight are both in sight",
  async ({ page, input }) => {
    await input("/line_items/2/amount").focus();
    for (const target of [input("/line_items/2/amount"), page.locator("mark[data-active]").first()]) {
      const inSight = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === element;
      };
      assert.ok(await target.evaluate(inSight));
    }
  },
  PHONE,
);

test("the components need no import map and no inline code, and drop a late answer", async (t) => {
  const strict = await serveFolder(join(ROOT, "web-demo/components"), {
    "content-security-policy": "default-src 'self'",
  });
  t.after(strict.close);
  const { page, errors } = await openPage(browser, `${strict.origin}/empty`);
  const verdict = await page.evaluate(async () => {
    const { Workbench } = await import("/workbench.js");
    const bench = new Workbench();
    document.body.append(bench.source.element, bench.form.element, bench.verdict.element);
    const answers = [];
    const check = () => new Promise((resolve) => answers.push(resolve));
    const spec = { schema: { properties: { a: { type: "number" } } }, fields: [] };
    const checks = [bench.load({ text: "a   1", spec, record: '{"a": 1}', check }), bench.recheck()];
    answers[1]({ verdict: "review", findings: [], grounding: {} });
    answers[0]({ verdict: "accept", findings: [], grounding: {} });
    await Promise.all(checks);
    return bench.verdict.element.dataset.verdict;
  });
  assert.deepEqual([verdict, errors], ["review", []]);
});
