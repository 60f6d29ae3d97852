// The demo's samples, its form and its specs.

import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { createValidator } from "reread";
import { SAMPLES } from "../../../web-demo/page/samples.js";
import { LOOKS, openPage, serveFolder } from "../support/browser.js";
import { RIGHT, TEXT } from "../support/invoice.js";
import { ADA, LETTER, LETTER_SPEC, naming } from "../support/letter.js";
import { ROOT } from "../support/programs.js";
import { browser, demoTest } from "./demo.js";
import { downloaded, inspect } from "./looking.js";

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
    await page.keyboard.press("Escape");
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
    await verdictIs("filling");
  });

  demoTest("amounts and dates are typed as they are printed", async ({ page, input, record, verdictIs }) => {
    for (const typed of ["1.676,40", "£1,676.40", "1 676.40"]) {
      await input("/stated_total").fill(typed);
      await verdictIs("accept");
      assert.equal(JSON.parse(await record()).stated_total, 1676.4);
    }
    await input("/invoice_date").clear();
    await page.keyboard.type("12 March 2026");
    await page.keyboard.press("Tab");
    assert.equal(await input("/invoice_date").inputValue(), "2026-03-12");
  });

  demoTest("a new document has an empty form, which is not accepted and not scolded", async (demo) => {
    const { page, input, transfer, record, press, verdictIs } = demo;
    await transfer("paste", TEXT);
    await verdictIs("none");
    assert.equal(await record(), "{}");
    await input("/stated_total").fill("198.60");
    await verdictIs("filling");
    assert.equal(await page.locator(".rr-note, .rr-finding").count(), 0);
    await press("It is complete");
    await page.locator("[aria-invalid=true], [data-doubted]").first().waitFor();
  });

  demoTest("removing a row renumbers its evidence, is undone, and can be downloaded", async (demo) => {
    const { page, press, setRecord, record } = demo;
    const quoting = (row, quote) => ({ field: `/line_items/${row}/amount`, quote });
    const whole = { ...RIGHT, evidence: [quoting(0, "43.50"), quoting(1, "122.00")] };
    await setRecord(JSON.stringify(whole));
    await press("Remove Line items 1");
    assert.deepEqual(JSON.parse(await record()).evidence, [quoting(0, "122.00")]);
    await page.keyboard.press("Control+z");
    assert.deepEqual(JSON.parse(await downloaded(page, "Download")), whole);
    await press("Copy");
    await page.getByRole("button", { name: "Copied", exact: true }).waitFor();
  });

  demoTest("a key that is given twice gets the library's verdict", async ({ page, press, setRecord, verdictIs }) => {
    const { title, text, record } = SAMPLES.at(-1);
    const twice = record.replace("{", '{"tax": 1,');
    await press(title);
    await verdictIs("accept");
    await setRecord(twice);
    const invoice = await createValidator("invoice");
    const said = await Promise.resolve()
      .then(() => invoice.check(text, twice).findings[0])
      .catch((error) => error);
    await page.getByText(said.message.slice(1)).first().waitFor();
    assert.notEqual(await page.locator(".rr-verdict").getAttribute("data-verdict"), "accept");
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
      await verdictIs("none");
      await setSpec(JSON.stringify(LETTER_SPEC));
      await setRecord(JSON.stringify(naming(ADA)));
      await verdictIs("confirm");
      await input("/reference").fill("ZZ-9999");
      await verdictIs("retry");
      const names = (selector) => page.locator(selector).evaluateAll((inputs) => inputs.map(({ name }) => name));
      assert.deepEqual(await names("[data-doubted]"), ["/contact", "/signer"]);
      assert.deepEqual(await names(".rr-field [aria-invalid=true]"), ["/reference"]);
      assert.ok((await page.locator("mark[data-kind=doubt]").allTextContents()).includes(ADA));
      await inspect(page, "demo, doubts");
    },
  );

  demoTest("a union offers every variant, and digits stay text where text is allowed", async (demo) => {
    const { page, input, setSpec, setRecord, record } = demo;
    const variant = (title, key) => ({
      title,
      type: "object",
      properties: { kind: { const: title.toLowerCase() }, [key]: { anyOf: [{ type: "integer" }, { type: "string" }] } },
      required: ["kind", key],
    });
    const $defs = { Card: variant("Card", "last_digits"), Bank: variant("Bank", "account") };
    const payment = { anyOf: [{ $ref: "#/$defs/Card" }, { $ref: "#/$defs/Bank" }, { type: "null" }] };
    await setRecord("{}");
    await setSpec(JSON.stringify({ type: "object", $defs, properties: { payment } }));
    await page.getByLabel("Kind of Payment").selectOption("Bank");
    await input("/payment/account").fill("007123");
    assert.deepEqual(JSON.parse(await record()), { payment: { kind: "bank", account: "007123" } });
    await page.getByLabel("Kind of Payment").selectOption("Card");
    await input("/payment/last_digits").fill("4417");
    assert.deepEqual(JSON.parse(await record()), { payment: { kind: "card", last_digits: 4417 } });
  });

  demoTest("a user's own spec outlasts the choice of a built-in one", async ({ page, input, setSpec }) => {
    await setSpec("properties: { postage: { type: number } }");
    await page.getByLabel("Spec", { exact: true }).selectOption("receipt");
    await input("/change").waitFor();
    await page.getByLabel("Spec", { exact: true }).selectOption("your own");
    await input("/postage").waitFor();
  });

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

for (const [look, options] of Object.entries(LOOKS)) {
  const steps = async ({ page, press }) => {
    for (const control of ["A misread total", "A missing appendix", "A right record", "JSON", "Edit text"]) {
      await press(control);
      await inspect(page, `demo, ${control} ${look}`);
    }
  };
  demoTest(`it is accessible and fits: ${look}`, steps, options);
}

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
    const finding = { code: "ILLEGIBLE", severity: "error", field: "", related: [], spans: [], message: "Smudged." };
    answers[1]({ verdict: "review", findings: [finding], grounding: {} });
    answers[0]({ verdict: "accept", findings: [], grounding: {} });
    await Promise.all(checks);
    return bench.verdict.element.dataset.verdict;
  });
  assert.deepEqual([verdict, errors], ["review", []]);
});
