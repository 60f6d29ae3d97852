// A Zod schema as the spec, with the real library.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createValidator, learn } from "reread";
import { z } from "zod";
import { z as z3 } from "zod/v3";

const TEXT = `Hire agreement HA-2291
Contact: desk@marlowe-plant.example
Collected: 4 May 2026
Returned: 9 May 2026
Deposit: 150.00
`;
const RIGHT = { contact: "desk@marlowe-plant.example", start: "2026-05-04", end: "2026-05-09", deposit: 150 };

const Hire = z
  .object({
    contact: z.email(),
    start: z.iso.date().meta({ "x-labels": ["collected"] }),
    end: z.iso.date().meta({ "x-labels": ["returned"] }),
    deposit: z.number().positive().nullable(),
  })
  .refine(({ start, end }) => Date.parse(end) - Date.parse(start) <= 14 * 864e5, "A hire lasts two weeks at most");
const hire = await createValidator(Hire);
const errors = ({ findings }) => findings.filter(({ severity }) => severity === "error");

test("a right record is accepted without a warning, and labels come from meta", () => {
  assert.deepEqual(hire.check(TEXT, RIGHT).findings, []);
  const [misplaced] = errors(hire.check(TEXT, { ...RIGHT, start: "2026-05-09" }));
  assert.equal(misplaced.code, "WRONG_FIELD_PLACEMENT");
});

test("a refinement's message goes to the model, unless the document prints those very values", () => {
  const misread = hire.check(TEXT, { ...RIGHT, end: "2026-06-09" });
  assert.equal(misread.verdict, "retry");
  assert.match(misread.feedback, /A hire lasts two weeks at most\./);

  const overlong = hire.check(TEXT.replace("9 May", "29 May"), { ...RIGHT, end: "2026-05-29" });
  assert.equal(overlong.verdict, "review");
  assert.deepEqual(
    errors(overlong).map(({ code, rule }) => [code, rule]),
    [["SOURCE_CONFLICT", "schema_validator"]],
  );
});

test("a fault of form is named once", () => {
  for (const wrong of [{ start: "4 May 2026" }, { deposit: "150" }, { contact: "desk" }]) {
    const ofForm = errors(hire.check(TEXT, { ...RIGHT, ...wrong })).filter(({ code }) => /SCHEMA|FORMAT/.test(code));
    assert.deepEqual(
      ofForm.map(({ field }) => field),
      [`/${Object.keys(wrong)[0]}`],
    );
  }
});

test("a half-filled form is not held to the whole schema", () => {
  assert.equal(hire.check(TEXT, { deposit: 150 }, { partial: true }).verdict, "accept");
  assert.equal(hire.open(TEXT, { partial: true }).check({ deposit: 15 }).verdict, "retry");
});

test("an async refinement runs in the loop, beside the caller's own checks", async () => {
  const Known = z.object({ deposit: z.number().refine(async (it) => it > 100, "Deposits are over 100") });
  const seen = [];
  const validator = await createValidator(Known, { checks: { note: (record) => void seen.push(record.deposit) } });
  const ask = ({ correction }) => ({ record: { deposit: correction?.feedback.includes("over 100") ? 150 : 15 } });
  const { status, record } = await validator.open(TEXT).extract(ask);
  assert.deepEqual([status, record, seen], ["accepted", { deposit: 150 }, [15, 150]]);
});

test("a refinement that throws gives no verdict, and its error comes out", async () => {
  const validator = await createValidator(z.object({ deposit: z.number().refine((it) => it.cents.length > 0) }));
  assert.throws(() => validator.check(TEXT, { deposit: 150 }), { kind: "check", message: /refinement throws/ });
  await assert.rejects(validator.open(TEXT).checkAsync({ deposit: 150 }), { kind: "check", message: /length/ });
});

test("a schema with no form in JSON says what to do", async () => {
  await assert.rejects(createValidator(z.object({ day: z.date() })), { kind: "spec", suggestion: /z\.iso\.date/ });
  await assert.rejects(createValidator(z3.object({})), { kind: "spec", suggestion: /Zod 4\.2/ });
});

test("learn takes one too", async () => {
  const examples = [1, 2, 3, 4, 5].map((page) => ({ text: `${TEXT}Page ${page}`, record: RIGHT }));
  const { spec } = await learn(Hire, examples);
  assert.deepEqual(Object.keys((typeof spec === "string" ? JSON.parse(spec) : spec).properties), Object.keys(RIGHT));
});
