// The correction loop and the Agent SDK adapter, with scripted replies in place of a model.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { createValidator } from "reread";
import { extractWithAgent, outputFormat, safeOptions } from "reread/agent-sdk";
import { MISREAD, RIGHT, TEXT } from "./support/invoice.js";
import { TREE, WIDE } from "./support/schemas.js";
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

  test("users' own checks hold in a loop that is spread over several requests", async () => {
    const events = [{ record: { record: JSON.stringify(RIGHT) } }];
    const under = async (closed) => (await createValidator("invoice", { checks: { closed } })).open(TEXT);
    const now = await under(() => ({ message: "The order is closed." }));
    assert.match(now.decide(events).step.ask.feedback, /The order is closed/);

    const later = await under(async () => ({ message: "The order is closed." }));
    assert.throws(() => later.decide(events), { kind: "check", message: /promise/ });
    const { attempts } = await extract([{ record: RIGHT }], { on: later, maxRetries: 0 });
    assert.match(later.decide(attempts.map(({ event }) => event)).step.ask.feedback, /The order is closed/);
  });

  test("a check that fails does not lose the reply", async () => {
    const on = (await createValidator("invoice", { checks: { ledger: () => Promise.reject(new Error("down")) } })).open(
      TEXT,
    );
    const { status, message, record, attempts } = await extract([{ record: RIGHT }], { on });
    assert.deepEqual([status, record, attempts.length], ["failed", RIGHT, 1]);
    assert.match(message, /ledger.*down/);
  });

  test("`ask` gets the spec's own schema, unless it is to be lowered", async () => {
    const totals = await createValidator({
      type: "array",
      items: { type: "number", minimum: 1 },
      "x-min-confidence": 0,
    });
    const on = totals.open("Total: 9007199254740993.10");
    const own = await extract([{ record: "[9007199254740993.10]" }], { on });
    assert.deepEqual(own.requests[0].schema, totals.info.schema);

    const replies = [{ record: "Sure!" }, { record: '{"value": [9007199254740993.10]}' }];
    const { status, json, requests } = await extract(replies, { on, lower: true });
    assert.deepEqual([status, json, requests[1].correction.record], ["accepted", "[9007199254740993.10]", "Sure!"]);
    assert.deepEqual(requests[0].schema.required, ["value"]);
  });

  test("a schema of several parts is asked for part by part, until one gives no record", async () => {
    const on = (await createValidator(WIDE.schema)).open(WIDE.text);
    const [first, second] = (await on.validator.lower()).parts.map((part) => ({ record: WIDE.replyTo(part) }));
    const wrong = { record: { ...second.record, reading_49: 5 } };
    const replies = [{ stop: "truncated" }, first, wrong, first, second];
    const { status, record, attempts, requests } = await extract(replies, { on, lower: true });
    assert.deepEqual([status, record, attempts.length], ["accepted", WIDE.record, 3]);
    assert.match(requests[0].prompt, /holds some of its fields/);
    assert.deepEqual(JSON.parse(requests[3].correction.record), { ...WIDE.record, reading_49: 5 });
  });

  test("what cannot be lowered or restored is an error, before any call", async () => {
    const tree = await createValidator(TREE);
    await assert.rejects(tree.open("").extract(assert.fail, { lower: true }), {
      kind: "spec",
      message: /contains itself/,
    });
    for (const replies of [RIGHT, [], [RIGHT, RIGHT], [undefined]]) {
      await assert.rejects(async () => (await invoice.lower()).restore(replies), { kind: "record" });
    }
  });
});

describe("the Agent SDK adapter", () => {
  test("supplies outputFormat, and corrects a record that has only the right shape", async () => {
    const { query, calls } = scriptedQuery(
      [success({ structured_output: MISREAD })],
      [success({ structured_output: RIGHT })],
    );
    const { status, record } = await extractWithAgent(document, { query, options: { maxTurns: 3 } });
    assert.deepEqual([status, record], ["accepted", { ...record, ...RIGHT, due_date: null }]);
    assert.deepEqual(
      [calls[0].options.maxTurns, calls[0].options.outputFormat.schema],
      [3, (await invoice.lower()).parts[0]],
    );
    assert.deepEqual(outputFormat(invoice).schema.properties, invoice.info.schema.properties);
    for (const part of [TEXT, (await invoice.lower()).restore([MISREAD]), document.check(MISREAD).feedback]) {
      assert.ok(calls[1].prompt.includes(part));
    }
  });

  test("safe options give way to a value, but not to undefined or null", () => {
    const own = {
      tools: ["Read"],
      verbatimPrompts: false,
      settingSources: ["user"],
      strictMcpConfig: false,
      persistSession: true,
    };
    const env = { CLAUDE_CODE_DISABLE_AUTO_MEMORY: "0" };
    assert.deepEqual(safeOptions({ ...own, env }), { ...own, env });
    for (const nothing of [undefined, null]) {
      const unset = Object.fromEntries(Object.keys(own).map((name) => [name, nothing]));
      assert.deepEqual(safeOptions({ ...unset, env: {} }), safeOptions({ env: {} }));
    }
  });

  test("the environment is inherited only if the options give none", () => {
    assert.equal(safeOptions({ env: undefined }).env.PATH, process.env.PATH);
    assert.equal(safeOptions({ env: {} }).env.PATH, undefined);
  });

  test("`lower: false` sends the spec's own schema", async () => {
    const { query, calls } = scriptedQuery([success({ structured_output: { tags: { a: [1] } } })]);
    const open = await createValidator({ type: "object", properties: { tags: { type: "object" } } });
    const { record } = await extractWithAgent(open.open("a 1"), { query, lower: false });
    assert.deepEqual([record, calls[0].options.outputFormat], [{ tags: { a: [1] } }, outputFormat(open)]);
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
