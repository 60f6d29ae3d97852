// Every runtime gives exactly the expected reports, from the committed module, which the host embeds too.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launchChromium, openPage, serveFolder } from "./support/browser.js";
import { installed, ROOT, run, scratchFolder } from "./support/programs.js";
import { bundleWorker, startWorker } from "./support/workerd.js";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const committed = sha256(readFileSync(join(ROOT, "validator-wasm/module/reread_bg.wasm")));

const lines = readFileSync(join(ROOT, "tests/cases/expected.jsonl"), "utf8").trim().split("\n");
const expected = lines.map((line) => JSON.parse(line));
const cases = expected.map((each) => ({ ...each, report: undefined }));
const casesFile = join(scratchFolder(), "cases.json");
writeFileSync(casesFile, JSON.stringify(cases));
const program = [join(import.meta.dirname, "support/cases-program.js"), casesFile];

const RUNTIMES = {
  Node: async () => JSON.parse(await run(process.execPath, program)),

  Deno: async () => JSON.parse(await run(installed("deno"), ["run", "--allow-read", "--no-lock", ...program])),

  async Chromium(t) {
    const [browser, site] = await Promise.all([launchChromium(), serveFolder(ROOT)]);
    t.after(() => Promise.all([browser.close(), site.close()]));
    const { page } = await openPage(browser, `${site.origin}/empty`);
    const answer = async (json) => {
      const { runCasesAndHash } = await import("/tests/js/support/run-cases.js");
      return JSON.stringify(await runCasesAndHash("/validator-wasm/js/index.js", JSON.parse(json)));
    };
    return JSON.parse(await page.evaluate(answer, JSON.stringify(cases)));
  },

  async workerd(t) {
    const modules = await bundleWorker(join(import.meta.dirname, "support/cases-worker.js"));
    const worker = startWorker(modules);
    t.after(() => worker.dispose());
    const response = await worker.dispatchFetch("http://localhost/", { method: "POST", body: JSON.stringify(cases) });
    // A worker cannot compile WebAssembly, so the modules that it is started with are all that it can run.
    const checking = modules.filter(({ type, path }) => type === "CompiledWasm" && !path.endsWith("extras.wasm"));
    const hashes = checking.map(({ contents }) => sha256(contents));
    return { answers: await response.json(), hashes };
  },
};

for (const [runtime, answer] of Object.entries(RUNTIMES)) {
  test(`${runtime} gives the expected reports`, async (t) => {
    const { answers, hashes } = await answer(t);
    assert.deepEqual(hashes, [committed]);
    assert.equal(answers.length, expected.length);
    for (const [at, { id, report }] of expected.entries()) {
      assert.deepEqual(answers[at], { id, direct: report, opened: report });
    }
    t.diagnostic(`${runtime}: ${answers.length} identical reports, module SHA-256 ${hashes[0]}`);
  });
}
