// The package's interface in Node: checks, errors, the clock, users' own checks and Standard Schema.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { FormApi } from "@tanstack/form-core";
import { builtInSpecs, createValidator, RereadError } from "reread";
import { MISREAD, RIGHT, TEXT } from "./support/invoice.js";
import { run } from "./support/programs.js";

const invoice = await createValidator("invoice");
const codes = (report) => report.findings.map(({ code }) => code);

test("the module is at most 450 kB gzipped", () => {
  const size = gzipSync(readFileSync(new URL(import.meta.resolve("reread/reread_bg.wasm"))), { level: 9 }).length;
  assert.ok(size <= 450_000, `${size} bytes`);
});

test("the TypeScript types are those of the Rust wire types", async () => {
  await assert.doesNotReject(run(process.execPath, ["validator-wasm/generate-types.js", "--check"]));
});

describe("check", () => {
  test("accepts a right record, and offers the printed value for a misread one", () => {
    assert.equal(invoice.check(TEXT, RIGHT).verdict, "accept");
    const { verdict, findings, feedback } = invoice.check(TEXT, MISREAD);
    assert.deepEqual([verdict, findings[0].field, findings[0].candidate], ["retry", "/invoice_number", "QS-7731"]);
    assert.match(feedback, /QS-7137/);
  });

  test("takes an object or JSON text, and an open document gives the same report", () => {
    const report = invoice.check(TEXT, MISREAD);
    assert.deepEqual(invoice.check(TEXT, JSON.stringify(MISREAD, null, 2)), report);
    assert.deepEqual(invoice.open(TEXT).check(MISREAD), report);
  });

  test("JSON text keeps digits that a float would lose", () => {
    const verdict = (total) =>
      invoice.check("Total: 9007199254740993.10", `{"stated_total": ${total}}`, { partial: true }).verdict;
    assert.deepEqual([verdict("9007199254740993.10"), verdict("9007199254740993.90")], ["accept", "retry"]);
  });

  for (const [name, text] of Object.entries({
    "emoji and CJK": `👩‍👩‍👧 請求書 𠮷野家\n${TEXT}`,
    "half of a surrogate pair": `\ud83d\n${TEXT}`,
    "a byte order mark and CRLF": `\ufeff${TEXT.replaceAll("\n", "\r\n")}`,
  })) {
    test(`spans slice the caller's string past ${name}`, () => {
      const [{ start, end }] = invoice.check(text, RIGHT).grounding["/line_items/1/amount"].spans;
      assert.equal(text.slice(start, end), "122.00");
    });
  }

  test("the options of an open document are defaults for its checks", () => {
    const document = invoice.open(TEXT, { partial: true });
    assert.equal(document.check({ tax: 33.1 }).verdict, "accept");
    assert.equal(document.check({ tax: 33.1 }, { partial: false }).verdict, "retry");
    assert.equal(document.check({ tax: 33.1 }, { partial: undefined }).verdict, "accept");
  });

  test("today is the date of each check, unless it is given or null", (t) => {
    t.mock.timers.enable({ apis: ["Date"], now: new Date(2025, 0, 5) });
    const document = invoice.open(TEXT);
    assert.notEqual(document.check(RIGHT).verdict, "accept");
    assert.equal(document.check(RIGHT, { today: "2026-05-01" }).verdict, "accept");
    assert.equal(document.check(RIGHT, { today: null }).verdict, "accept");
    t.mock.timers.setTime(new Date(2026, 4, 1).getTime());
    assert.equal(document.check(RIGHT).verdict, "accept");
  });

  test("a built-in spec can be edited", async () => {
    const specs = await builtInSpecs();
    assert.deepEqual((await createValidator(specs.invoice)).check(TEXT, MISREAD), invoice.check(TEXT, MISREAD));
    specs.invoice.properties.tax = { type: "number", maximum: 10 };
    assert.ok(codes((await createValidator(specs.invoice)).check(TEXT, RIGHT)).includes("SCHEMA_VIOLATION"));
  });
});

describe("bad input throws an error that names the cause, and the validator still works", () => {
  const circular = {};
  circular.self = circular;
  const closed = invoice.open(TEXT);
  closed.close();

  for (const [name, kind, message, call] of [
    ["an unknown spec", "spec", /invoce/, () => createValidator("invoce")],
    ["no spec", "spec", /not undefined/, () => createValidator()],
    ["an unknown keyword", "spec", /x-lables/, () => createValidator({ properties: { a: { "x-lables": ["A"] } } })],
    ["bytes as the document", "document", /not a Uint8Array/, () => invoice.check(new Uint8Array(4), RIGHT)],
    ["a closed document", "document", /closed/, () => closed.check(RIGHT)],
    ["broken JSON", "record", /JSON/, () => invoice.check(TEXT, '{"tax": ')],
    ["a promise as the record", "record", /not a Promise/, () => invoice.check(TEXT, Promise.resolve(RIGHT))],
    ["a circular record", "record", /circular/, () => invoice.check(TEXT, circular)],
    ["NaN", "record", /NaN.*\/line_items\/0\/amount/, () => invoice.check(TEXT, { line_items: [{ amount: NaN }] })],
    ["a misspelt option", "options", /partail/, () => invoice.check(TEXT, RIGHT, { partail: true })],
    ["a locale as the options", "options", /not a String/, () => invoice.check(TEXT, RIGHT, "en-GB")],
    ["a bad date", "options", /yesterday/, () => invoice.check(TEXT, RIGHT, { today: "yesterday" })],
    ["a misspelt validator option", "options", /`check`/, () => createValidator("invoice", { check: {} })],
    ["checks in a list", "options", /rule's name/, () => createValidator("invoice", { checks: [() => {}] })],
  ]) {
    test(name, async () => {
      await assert.rejects(async () => call(), RereadError);
      await assert.rejects(async () => call(), { kind, message });
      assert.equal(invoice.check(TEXT, RIGHT).verdict, "accept");
    });
  }
});

describe("users' own checks", () => {
  const withCheck = (check) => createValidator("invoice", { checks: { own_rule: check } });

  test("a finding joins the report, the verdict and the feedback", async () => {
    const validator = await withCheck((record, { grounding }) => ({
      field: "/tax",
      message: `${record.tax} is more tax than we pay.`,
      spans: grounding["/tax"].spans.map(({ start, end }) => ({ start, end })),
    }));
    const { verdict, findings, feedback } = validator.check(TEXT, RIGHT);
    assert.deepEqual([verdict, findings[0].code, findings[0].rule], ["retry", "RULE_FAILED", "own_rule"]);
    assert.equal(findings[0].spans[0].line, 10);
    assert.match(feedback, /33\.1 is more tax than we pay/);
  });

  test("the verdict follows from severity and retryability", async () => {
    const verdict = async (found) => (await withCheck(() => found)).check(TEXT, RIGHT).verdict;
    assert.equal(await verdict(undefined), "accept");
    assert.equal(await verdict([false, { message: "Too much." }]), "retry");
    assert.equal(await verdict([{ message: "Odd.", severity: "warning" }]), "accept");
    assert.equal(await verdict({ message: "Unknown vendor.", retryable: false }), "review");
  });

  test("a check never sees a record of the wrong shape", async () => {
    const validator = await withCheck(() => assert.fail("it ran"));
    assert.ok(codes(validator.check(TEXT, { ...RIGHT, line_items: 7 })).includes("SCHEMA_VIOLATION"));
  });

  test("a check that waits is never skipped", async () => {
    const document = (await withCheck(async () => ({ message: "Paid already.", retryable: false }))).open(TEXT);
    assert.throws(() => document.check(RIGHT), /checkAsync/);
    assert.equal((await document.checkAsync(RIGHT)).verdict, "review");
    assert.equal((await document["~standard"].validate(RIGHT)).issues[0].message, "Paid already.");
  });

  test("a broken check is named", async () => {
    for (const check of [() => null.length, () => true, () => ({ field: "tax", message: "No pointer." })]) {
      const validator = await withCheck(check);
      assert.throws(() => validator.check(TEXT, RIGHT), { kind: "check", message: /own_rule/ });
    }
  });
});

describe("Standard Schema", () => {
  const document = invoice.open(TEXT);
  const wrongRow = structuredClone(RIGHT);
  wrongRow.line_items[1].description = "Brass telescope";

  test("gives the value, or issues with paths", () => {
    assert.deepEqual(document["~standard"].validate(RIGHT), { value: RIGHT });
    assert.deepEqual(document["~standard"].validate(wrongRow).issues[0].path, ["line_items", 1, "description"]);
  });

  test("answers any value with issues, and never throws", () => {
    for (const value of [undefined, null, 7, JSON.stringify(RIGHT), { ...RIGHT, tax: NaN }]) {
      assert.ok(document["~standard"].validate(value).issues.length > 0);
    }
  });

  test("TanStack Form takes the document as its validator", () => {
    const form = new FormApi({ defaultValues: RIGHT, validators: { onChange: document } });
    form.mount();
    form.setFieldValue("line_items", wrongRow.line_items);
    form.validateSync("change");
    assert.ok("line_items[1].description" in form.state.errorMap.onChange);
    form.setFieldValue("line_items", RIGHT.line_items);
    form.validateSync("change");
    assert.equal(form.state.errorMap.onChange, undefined);
  });
});
