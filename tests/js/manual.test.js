// The JavaScript examples of the README and the manual, each run with the names that it takes as given.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FormApi } from "@tanstack/form-core";
import * as ai from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { createValidator, layOut } from "reread";
import { extractWithAgent, safeOptions } from "reread/agent-sdk";
import { z } from "zod";
import { RIGHT, TEXT } from "./support/invoice.js";
import { ROOT } from "./support/programs.js";
import { scriptedQuery, success } from "./types/scripted-query.js";

const AsyncFunction = (async () => {}).constructor;
const invoice = await createValidator("invoice");
const reply = { stop_reason: "tool_use", content: [{ type: "tool_use", id: "1", name: "record", input: RIGHT }] };

/** Answers as a model would under the schema that it is sent. */
const languageModel = new MockLanguageModelV3({
  async doGenerate({ responseFormat: { schema } }) {
    const asked = Object.entries(RIGHT).filter(([key]) => key in schema.properties);
    return {
      content: [{ type: "text", text: JSON.stringify(Object.fromEntries(asked)) }],
      finishReason: { unified: "stop" },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    };
  },
});

const given = (example) => ({
  z,
  ...Object.fromEntries(["generateText", "jsonSchema", "NoObjectGeneratedError", "Output"].map((it) => [it, ai[it]])),
  createValidator,
  layOut,
  extractWithAgent,
  safeOptions,
  invoice,
  text: TEXT,
  record: RIGHT,
  defaultValues: RIGHT,
  document: invoice.open(TEXT),
  openOrders: new Set(),
  model: example.includes("generateText") ? languageModel : "scripted",
  client: { messages: { create: async () => reply } },
  query: scriptedQuery([success({ structured_output: RIGHT })]).query,
  useForm: (options) => new FormApi(options),
  // Examples that make one of these hide it.
  outcome: undefined,
  report: undefined,
  verdict: undefined,
});

for (const page of ["README.md", "docs/browser-and-edge.md"]) {
  const examples = [...readFileSync(join(ROOT, page), "utf8").matchAll(/```js\n(.*?)```/gs)];
  assert.notEqual(examples.length, 0);
  examples.forEach(([, example], index) =>
    test(`${page}, example ${index + 1}`, async () => {
      const names = given(example);
      const result = "outcome?.status ?? report?.verdict ?? verdict ?? invoice.check(text, record).verdict";
      const run = new AsyncFunction(
        ...Object.keys(names),
        `{${example.replace(/^import .*/gm, "")}\nreturn ${result}}`,
      );
      assert.match(await run(...Object.values(names)), /^accept/);
    }),
  );
}
