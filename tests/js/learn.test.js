// `learn` in the package: in Node, in Chromium and in workerd, it writes what the program writes.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createValidator, learn } from "reread";
import { launchChromium, openPage, serveFolder } from "./support/browser.js";
import { MEMO_SPEC, memo } from "./support/memos.js";
import { ROOT, scratchFolder } from "./support/programs.js";
import { Site } from "./support/site.js";
import { bundleWorker, startWorker } from "./support/workerd.js";

const EXAMPLES = Array.from({ length: 12 }, (_, number) => memo(number));
const learning = await learn(MEMO_SPEC, EXAMPLES);

test("a learned spec settles what the plain one doubts, and still doubts a rival", async () => {
  const [plain, learned] = await Promise.all([MEMO_SPEC, learning.spec].map((spec) => createValidator(spec)));
  const { text, record, rival } = memo(40);
  const verdicts = [plain.check(text, record), learned.check(text, record), learned.check(text, { cost: rival })];
  assert.deepEqual(
    verdicts.map(({ verdict }) => verdict),
    ["confirm", "accept", "confirm"],
  );
  assert.deepEqual([learning.fields[0].result, learning.records.calls_saved], ["learned", 100]);
});

test("the program learns the same", async (context) => {
  const site = new Site();
  context.after(() => site.close());
  site.write("memo.json", JSON.stringify(MEMO_SPEC));
  site.write("right.jsonl", EXAMPLES.map((example) => JSON.stringify(example)).join("\n"));
  const out = join(scratchFolder(), "learned.json");
  await site.reread("learn", "--spec", "memo.json", "--jsonl", "right.jsonl", "--out", out);
  assert.deepEqual(JSON.parse(readFileSync(out, "utf8")), JSON.parse(learning.spec));
});

test("a page learns the same, and fetches the code for it only then", async (context) => {
  const [browser, site] = await Promise.all([launchChromium(), serveFolder(ROOT)]);
  context.after(() => Promise.all([browser.close(), site.close()]));
  const { page } = await openPage(browser, `${site.origin}/empty`);
  const inPage = async ([spec, learned, examples]) => {
    const { createValidator, learn } = await import("/validator-wasm/js/index.js");
    const isFetched = () => performance.getEntriesByType("resource").some(({ name }) => name.endsWith("extras.wasm"));
    const { verdict } = (await createValidator(learned)).check(examples[0].text, examples[0].record);
    return [verdict, isFetched(), (await learn(spec, examples)).spec, isFetched()];
  };
  const seen = await page.evaluate(inPage, [MEMO_SPEC, learning.spec, EXAMPLES]);
  assert.deepEqual(seen, ["accept", false, learning.spec, true]);
});

test("a worker learns the same", async (context) => {
  const script = join(scratchFolder(), "worker.js");
  const entry = JSON.stringify(join(ROOT, "validator-wasm/js/workerd.js"));
  const fetch = "async (request) => Response.json(await learn(...(await request.json())))";
  writeFileSync(script, `import { learn } from ${entry};\nexport default { fetch: ${fetch} };`);
  const worker = startWorker(await bundleWorker(script));
  context.after(() => worker.dispose());
  const body = JSON.stringify([MEMO_SPEC, EXAMPLES]);
  assert.deepEqual(await (await worker.dispatchFetch("http://localhost/", { method: "POST", body })).json(), learning);
});

test("a bad example is refused with its place in the list", async () => {
  await assert.rejects(learn(MEMO_SPEC, "a text"), { kind: "options" });
  await assert.rejects(learn(MEMO_SPEC, [memo(1), { record: {} }]), { kind: "document", pointer: "/1" });
  await assert.rejects(learn(MEMO_SPEC, [{ text: "", record: "{" }]), { kind: "record", pointer: "/0" });
});
