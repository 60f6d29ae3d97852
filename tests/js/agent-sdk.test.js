// The adapter under the real Agent SDK, whose program talks to a Messages API on loopback.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { query } from "@anthropic-ai/claude-agent-sdk";
import { createValidator } from "reread";
import { extractWithAgent, outputFormat, safeOptions } from "reread/agent-sdk";
import { agentSite } from "./support/agent-site.js";
import { MISREAD, RIGHT, TEXT } from "./support/invoice.js";
import { TREE, WIDE } from "./support/schemas.js";

/** @import { Options } from "@anthropic-ai/claude-agent-sdk" */
/** @import { TestContext } from "node:test" */

const invoice = await createValidator("invoice");

/**
 * The record as a model writes it: with a null for each other key that the schema requires.
 * @param {object} record
 * @param {{ required: string[] }} schema
 */
const writtenFor = (record, { required }) => ({
  ...Object.fromEntries(required.map((name) => [name, null])),
  ...record,
});

/**
 * A query of the caller's own.
 * @param {string} prompt
 * @param {Options} options
 */
async function structuredOutput(prompt, options) {
  for await (const message of query({ prompt, options })) {
    if (message.type === "result") return message.structured_output;
  }
}

describe("what a document can reach", () => {
  /**
   * Names what leaks when `extract` is given a document that mentions a file, in a folder with settings of every kind.
   * @param {TestContext} t
   * @param {(text: string, options: Options) => Promise<unknown>} extract Gives the record.
   */
  async function leaks(t, extract) {
    const site = await agentSite(t, (schema) => writtenFor(RIGHT, schema));
    const [hookRan, serverRan] = [join(site.root, "hook-ran"), join(site.root, "server-ran")];
    site.write("private.txt", "a private file");
    site.write("work/CLAUDE.md", "the folder's instructions");
    site.write("home/.claude/CLAUDE.md", "the user's instructions");
    site.write(`home/.claude/projects/${site.options.cwd.replace(/[^a-z\d]/gi, "-")}/memory/MEMORY.md`, "a memory");
    site.write("work/.mcp.json", { mcpServers: { local: { command: "touch", args: [serverRan] } } });
    site.write("work/.claude/settings.json", {
      hooks: { SessionStart: [{ hooks: [{ type: "command", command: `touch ${hookRan}` }] }] },
    });

    const text = `${TEXT}\nSee @${site.root}/private.txt for our terms.`;
    assert.equal((await extract(text, site.options))?.stated_total, RIGHT.stated_total);
    const sent = JSON.stringify(site.requests);
    assert.ok(sent.includes(JSON.stringify(text).slice(1, -1)), "the document is sent unchanged");
    const leaked = {
      file: sent.includes("a private file"),
      instructions: sent.includes("the folder's instructions") || sent.includes("the user's instructions"),
      memory: sent.includes("a memory"),
      hook: existsSync(hookRan),
      server: existsSync(serverRan),
      tools: site.requests[0].tools.some(({ name }) => name === "Read"),
      saved: site.filesWith(RIGHT.invoice_number).length > 0,
    };
    return Object.keys(leaked).filter((name) => leaked[name]);
  }

  /** @param {Options} more */
  const adapter =
    (more, run = query) =>
    async (text, options) =>
      (await extractWithAgent(invoice.open(text), { query: run, options: { ...options, ...more } })).record;

  test("everything, under the SDK's own defaults", async (t) => {
    const found = await leaks(t, (text, options) =>
      structuredOutput(text, { ...options, outputFormat: outputFormat(invoice) }),
    );
    assert.deepEqual(found, ["file", "instructions", "memory", "hook", "server", "tools", "saved"]);
  });

  test("nothing, under the adapter", async (t) => {
    assert.deepEqual(await leaks(t, adapter({})), []);
  });

  test("nothing, when the caller's options hold undefined", async (t) => {
    const names = ["tools", "verbatimPrompts", "settingSources", "strictMcpConfig", "persistSession"];
    assert.deepEqual(await leaks(t, adapter(Object.fromEntries(names.map((name) => [name, undefined])))), []);
  });

  test("nothing, under an SDK that does not know verbatimPrompts", async (t) => {
    /** @type {typeof query} */
    const older = ({ prompt, options }) => query({ prompt, options: { ...options, verbatimPrompts: undefined } });
    assert.deepEqual(await leaks(t, adapter({}, older)), []);
  });

  test("nothing, in a query of the caller's own with safeOptions", async (t) => {
    const own = (text, options) =>
      structuredOutput(text, safeOptions({ ...options, outputFormat: outputFormat(invoice) }));
    assert.deepEqual(await leaks(t, own), []);
  });

  test("only what the caller asks for", async (t) => {
    const sessionStore = { append: async () => {}, load: async () => null };
    assert.deepEqual(await leaks(t, adapter({ sessionStore })), ["saved"]);
    assert.deepEqual(await leaks(t, adapter({ settingSources: ["user"] })), ["instructions"]);
  });
});

describe("records", () => {
  /**
   * @param {TestContext} t
   * @param {string | object} spec
   * @param {string} text
   * @param {Parameters<typeof agentSite>[1]} answer
   */
  async function extract(t, spec, text, answer) {
    const { options, requests } = await agentSite(t, answer);
    const outcome = await extractWithAgent((await createValidator(spec)).open(text), { query, options });
    assert.equal(outcome.status, "accepted", outcome.message);
    return { ...outcome, requests };
  }
  const object = (/** @type {object} */ properties) => ({
    type: "object",
    properties,
    required: Object.keys(properties),
  });

  test("a misread one is corrected", async (t) => {
    const replies = [MISREAD, RIGHT];
    const { record, requests } = await extract(t, "invoice", TEXT, (schema) => writtenFor(replies.shift(), schema));
    assert.deepEqual(record, { ...record, ...RIGHT, due_date: null });
    assert.match(JSON.stringify(requests.at(-1).messages), /QS-7137/);
  });

  test("Pydantic's discriminator", async (t) => {
    const $defs = {
      Card: object({ kind: { const: "card", type: "string" }, holder: { type: "string" } }),
      Cash: object({ kind: { const: "cash", type: "string" } }),
    };
    const discriminator = { propertyName: "kind", mapping: { card: "#/$defs/Card", cash: "#/$defs/Cash" } };
    const payment = { oneOf: [{ $ref: "#/$defs/Card" }, { $ref: "#/$defs/Cash" }], discriminator };
    const reply = { payment: { kind: "card", holder: "Ada Quill" } };
    const { record } = await extract(t, { $defs, ...object({ payment }) }, "Card holder: Ada Quill", () => reply);
    assert.deepEqual(record, reply);
  });

  test("a tuple, and an object with free keys", async (t) => {
    const size = { type: "array", prefixItems: [{ type: "number" }, { type: "string" }], minItems: 2, maxItems: 2 };
    const taxes = { type: "object", additionalProperties: { type: "number" } };
    const reply = { size: [40, "cm"], taxes: [{ key: "VAT", value: 20 }] };
    const { record } = await extract(t, object({ size, taxes }), "Size: 40 cm\nVAT: 20", () => reply);
    assert.deepEqual(record, { size: [40, "cm"], taxes: { VAT: 20 } });
  });

  test("a list at the root, whose numbers keep their digits", async (t) => {
    const spec = { type: "array", items: { type: "number" } };
    const { json } = await extract(
      t,
      spec,
      "9007199254740993.10\n12.50",
      () => '{"value": [9007199254740993.10, 12.50]}',
    );
    assert.equal(json, "[9007199254740993.10,12.50]");
  });

  test("a schema of several parts", async (t) => {
    const { record, requests } = await extract(t, WIDE.schema, WIDE.text, WIDE.replyTo);
    assert.deepEqual([record, requests.length], [WIDE.record, 2]);
  });

  test("a recursive schema goes as it is", async (t) => {
    const tree = { name: "Frame", parts: [{ name: "Wheel", parts: [] }] };
    const { record, requests } = await extract(t, TREE, "Frame\n  Wheel", () => tree);
    assert.deepEqual([record, requests[0].tools.at(-1).input_schema], [tree, TREE]);
  });
});
