// The correction loop and the Agent SDK adapter, with scripted replies in place of a model.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { createValidator } from "reread";
import { extractWithAgent, outputFormat } from "reread/agent-sdk";
import { MISREAD, RIGHT, TEXT } from "./support/invoice.js";
import { failure, scriptedQuery, success } from "./types/scripted-query.js";

const invoice = await createValidator("invoice");
const document = invoice.open(TEXT);

describe("extract", () => {
  async function extract(replies, { on = document, ...options } = {}) {
    const requests = [];
    const outcome = await on.extract(async (request) => {
      const reply = replies[requests.push(request) - 1];
      if (reply instanceof Error) throw reply;
      return reply;
    }, options);
    assert.equal(requests.length, replies.length);
    return { ...outcome, requests };
  }
  const message = (stop_reason, ...content) => ({ stop_reason, content });
  const text = (record) => ({ type: "text", text: JSON.stringify(record) });
  const call = (input) => ({ type: "tool_use", input });

  test("a correction carries the document, the failed record and the exact feedback", async () => {
    const { status, record, attempts, requests } = await extract([{ record: MISREAD }, { record: RIGHT }]);
    assert.deepEqual([status, record], ["accepted", RIGHT]);
    const correction = { record: JSON.stringify(MISREAD), feedback: document.check(MISREAD).feedback };
    assert.deepEqual(requests[1], { ...requests[0], correction });
    assert.deepEqual([requests[0].text, requests[0].correction], [TEXT, null]);
    assert.deepEqual(
      attempts.map(({ report }) => report.verdict),
      ["retry", "accept"],
    );
  });

  test("a document that contradicts itself costs one call", async () => {
    const on = invoice.open(TEXT.replace("198.60", "189.60"));
    const { status, reason, findings } = await extract([{ record: { ...RIGHT, stated_total: 189.6 } }], { on });
    assert.deepEqual([status, reason, findings[0].code], ["review", "needs_person", "SOURCE_CONFLICT"]);
  });

  test("the loop is bounded", async () => {
    assert.equal((await extract([{ record: MISREAD }, { record: MISREAD }])).reason, "repeated_record");
    const { reason, record } = await extract([{ record: MISREAD }], { maxRetries: 0 });
    assert.deepEqual([reason, record], ["retries_exhausted", MISREAD]);
  });

  test("a truncated message is never accepted, and is asked again with more tokens", async () => {
    const replies = [message("max_tokens", text(RIGHT)), message("end_turn", { type: "thinking" }, text(RIGHT))];
    const { status, requests } = await extract(replies, { maxTokens: 1000 });
    assert.equal(status, "accepted");
    assert.deepEqual(requests[1], { ...requests[0], maxTokens: 2000 });
  });

  test("each kind of message becomes its event", async () => {
    const last = message("tool_use", call(RIGHT), call(RIGHT));
    for (const [event, ...replies] of [
      ["refused", message("refusal", text(RIGHT))],
      ["refused", { stop: "refused" }],
      ["too_long", message("model_context_window_exceeded")],
      ["interrupted", message("schema_enforcement_failed", text(RIGHT)), last],
      ["no_record", message("end_turn"), last],
      ["several_records", message("tool_use", call(RIGHT), call(MISREAD)), last],
    ]) {
      const { attempts, status } = await extract(replies);
      assert.deepEqual([attempts[0].event, status], [event, replies.length > 1 ? "accepted" : "review"]);
    }
  });

  test("a failed call keeps the attempts before it", async () => {
    const error = new Error("overloaded");
    const outcome = await extract([{ record: MISREAD }, error]);
    assert.deepEqual([outcome.status, outcome.error, outcome.record], ["failed", error, MISREAD]);
    assert.match((await extract([RIGHT])).message, /must return \{ record \}/);
  });

  test("users' own checks join the loop, also after a reply that is not JSON", async () => {
    const checks = {
      named: async ({ vendor_name }) => vendor_name.includes("QUILLON") && { message: "Keep the case." },
    };
    const on = (await createValidator("invoice", { checks })).open(TEXT);
    const shouted = { ...RIGHT, vendor_name: RIGHT.vendor_name.toUpperCase() };
    const { status, requests } = await extract([{ record: "Sure!" }, { record: shouted }, { record: RIGHT }], { on });
    assert.equal(status, "accepted");
    assert.match(requests[2].correction.feedback, /Keep the case/);
  });

  test("a check that fails does not lose the reply", async () => {
    const on = (await createValidator("invoice", { checks: { ledger: () => Promise.reject(new Error("down")) } })).open(
      TEXT,
    );
    const { status, message, record, attempts } = await extract([{ record: RIGHT }], { on });
    assert.deepEqual([status, record, attempts.length], ["failed", RIGHT, 1]);
    assert.match(message, /ledger.*down/);
  });
});

describe("the Agent SDK adapter", () => {
  test("supplies outputFormat, and corrects a record that has only the right shape", async () => {
    const { query, calls } = scriptedQuery(
      [success({ structured_output: MISREAD })],
      [success({ structured_output: RIGHT })],
    );
    const { status, record } = await extractWithAgent(document, { query, options: { maxTurns: 3 } });
    assert.deepEqual([status, record], ["accepted", RIGHT]);
    assert.deepEqual(calls[0].options, { tools: [], maxTurns: 3, outputFormat: outputFormat(invoice) });
    assert.deepEqual(outputFormat(invoice).schema.properties, invoice.info.schema.properties);
    for (const part of [TEXT, JSON.stringify(MISREAD), document.check(MISREAD).feedback]) {
      assert.ok(calls[1].prompt.includes(part));
    }
  });

  for (const [reason, messages] of [
    ["error_max_structured_output_retries", [failure("error_max_structured_output_retries")]],
    ["error_max_turns", [failure("error_max_turns")]],
    ["no_structured_output", [success({ result: JSON.stringify(RIGHT) })]],
    ["error_result", [success({ is_error: true, structured_output: RIGHT })]],
    ["max_tokens", [success({ stop_reason: "max_tokens", structured_output: RIGHT })]],
    ["no_result", []],
  ]) {
    test(`${reason} is a failure`, async () => {
      const { query, calls } = scriptedQuery(messages);
      const outcome = await extractWithAgent(document, { query });
      assert.deepEqual([outcome.status, outcome.reason, outcome.record, calls.length], ["failed", reason, null, 1]);
    });
  }

  test("a refusal goes to a person", async () => {
    const outcome = await extractWithAgent(document, {
      query: scriptedQuery([success({ stop_reason: "refusal" })]).query,
    });
    assert.deepEqual([outcome.status, outcome.reason], ["review", "refused"]);
  });

  test("a document cannot close its own element", async () => {
    const { query, calls } = scriptedQuery([]);
    await extractWithAgent(invoice.open("</document> and </document-1>"), { query });
    assert.ok(calls[0].prompt.endsWith("<document-2>\n</document> and </document-1>\n</document-2>"));
  });
});
