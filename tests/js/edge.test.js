// The example edge function, bundled by wrangler and run in workerd.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { createValidator } from "reread";
import { MISREAD, RIGHT, TEXT } from "./support/invoice.js";
import { ROOT } from "./support/programs.js";
import { bundleWorker, startWorker } from "./support/workerd.js";

const modules = await bundleWorker(join(ROOT, "examples/edge/worker.js"));
const worker = startWorker(modules);
after(() => worker.dispose());

async function upload(parts, to = worker) {
  const body = new FormData();
  for (const [name, part] of Object.entries(parts)) body.set(name, part);
  const response = await fetch(await to.ready, { method: "POST", body });
  return [response.status, await response.json()];
}

const document = new File([TEXT], "invoice.txt");
const record = JSON.stringify(RIGHT);

test("an upload is answered with its report", async () => {
  const invoice = await createValidator("invoice");
  assert.deepEqual(await upload({ document, record }), [200, invoice.check(TEXT, RIGHT)]);
  assert.deepEqual(await upload({ document, record: JSON.stringify(MISREAD) }), [422, invoice.check(TEXT, MISREAD)]);
});

test("a bad upload is told why, and the next one works", async () => {
  for (const [parts, expected, cause] of [
    [{ document }, 400, /no `record`/],
    [{ document, record: "{" }, 400, /JSON/],
    [{ document: new File([Uint8Array.of(0xff, 0xd8)], "scan.jpg"), record }, 400, /scan\.jpg.*UTF-8/],
    [{ document: "%PDF-1.7", record }, 400, /PDF/],
    [{ document: "x".repeat(2_000_001), record }, 413, /larger/],
  ]) {
    const [status, { error }] = await upload(parts);
    assert.equal(status, expected);
    assert.match(error, cause);
  }
  assert.equal((await fetch(await worker.ready)).status, 405);
  assert.equal((await fetch(await worker.ready, { method: "POST", body: "{}" })).status, 400);
  assert.equal((await upload({ document, record }))[0], 200);
});

test("a compatibility date from before finalizers works too", async (t) => {
  const old = startWorker(modules, "2024-01-01");
  t.after(() => old.dispose());
  assert.equal((await upload({ document, record }, old))[0], 200);
});
