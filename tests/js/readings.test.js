// Doubts and blind readings in the package, with scripted replies in place of a model.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createValidator } from "reread";
import { extractWithAgent } from "reread/agent-sdk";
import { ADA, BRUNO, CARLA, LETTER, LETTER_SPEC, naming } from "./support/letter.js";
import { success } from "./types/scripted-query.js";

/** @import { ExtractOptions, ModelRequest, Validator } from "reread" */

const letter = await createValidator(LETTER_SPEC);

/**
 * Every reply must be asked for.
 * @param {(string | Error)[]} contacts
 * @param {ExtractOptions & { validator?: Validator }} [options]
 */
async function extract(contacts, { validator = letter, ...options } = {}) {
  /** @type {ModelRequest[]} */
  const requests = [];
  const outcome = await validator.open(LETTER).extract((request) => {
    const contact = contacts[requests.push(request) - 1];
    if (contact instanceof Error) throw contact;
    return { record: naming(contact) };
  }, options);
  assert.equal(requests.length, contacts.length);
  return { ...outcome, requests };
}

test("a second record or a threshold of 0 settles a check's doubts", () => {
  const verdict = (/** @type {import("reread").CheckOptions} */ options) =>
    letter.check(LETTER, naming(ADA), options).verdict;
  assert.deepEqual(
    [{ explain: true }, { second: naming(BRUNO) }, { second: null }].map(verdict),
    Array(3).fill("confirm"),
  );
  const settling = [{ second: naming(ADA) }, { second: JSON.stringify(naming(ADA)) }, { minConfidence: 0 }];
  assert.deepEqual(settling.map(verdict), Array(3).fill("accept"));
  for (const options of [{ minConfidence: NaN }, { minConfidence: 2 }, { second: "{" }]) {
    assert.throws(() => verdict(options), { kind: "options" });
  }
});

test("doubts are no issues of a Standard Schema", () => {
  const { validate } = letter.open(LETTER)["~standard"];
  assert.deepEqual(validate(naming(ADA)), { value: naming(ADA) });
  const { issues } = validate({ ...naming(ADA), reference: "ZZ-9999" });
  assert.deepEqual(
    issues.map(({ path }) => path),
    [["reference"]],
  );
});

test("a reading is the first request with a question, and uses up no correction", async () => {
  for (const lower of [false, true]) {
    const { status, findings, grounding, attempts, requests } = await extract([ADA, ADA], { maxRetries: 0, lower });
    assert.deepEqual([status, findings, grounding["/contact"].confirmed_by], ["accepted", [], "readings"]);
    assert.deepEqual(requests[1], { ...requests[0], question: attempts[1].question });
    assert.match(String(requests[1].question), /: contact, signer\.$/);
  }
  assert.equal((await extract([ADA], { minConfidence: 0 })).status, "accepted");
});

test("without agreement a person gets all three readings", async () => {
  const { status, reason, record, findings, attempts } = await extract([ADA, BRUNO, CARLA]);
  assert.deepEqual([status, reason, record], ["review", "unconfirmed", naming(ADA)]);
  assert.deepEqual(
    findings.map(({ field }) => field),
    ["/contact"],
  );
  assert.deepEqual(
    attempts.map(({ event }) => JSON.parse(event.record.record).contact),
    [ADA, BRUNO, CARLA],
  );
});

test("two later readings replace the first, if the caller's checks pass the result", async () => {
  const checks = { staff: async ({ contact }) => contact === BRUNO && { field: "/contact", message: "He has left." } };
  const validator = await createValidator(LETTER_SPEC, { checks });
  const replaced = await extract([ADA, CARLA, CARLA], { validator });
  assert.deepEqual([replaced.status, replaced.record, replaced.attempts.length], ["accepted", naming(CARLA), 3]);
  const held = await extract([ADA, BRUNO, BRUNO], { validator });
  assert.deepEqual([held.status, held.record], ["review", naming(ADA)]);
});

test("a reading that fails hands back the record that was paid for", async () => {
  const { status, record, findings } = await extract([ADA, BRUNO, new Error("offline")]);
  assert.deepEqual([status, record, findings.map(({ field }) => field)], ["failed", naming(ADA), ["/contact"]]);
});

test("an agent reads again in a new session, with the model for that", async () => {
  const queries = [];
  async function* query(request) {
    queries.push(request);
    yield success({ structured_output: naming(ADA) });
  }
  const options = { model: "first", resume: "a-session" };
  const outcome = await extractWithAgent(letter.open(LETTER), { query, options, confirmModel: "other" });
  assert.equal(outcome.status, "accepted");
  assert.deepEqual(
    queries.map(({ options }) => [options.model, options.resume]),
    [
      ["first", "a-session"],
      ["other", undefined],
    ],
  );
  assert.equal(queries[1].prompt, `${queries[0].prompt}\n\n${outcome.attempts[1].question}`);
});
