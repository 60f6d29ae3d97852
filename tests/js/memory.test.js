// The module's instance: recovery from a trap, and memory that stays flat.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createValidator } from "reread";
import { MISREAD, RIGHT, TEXT } from "./support/invoice.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** The exports of each instance that the package made, where a test can watch or replace them. */
const instances = [];
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    instances.push({ ...new Instance(...args).exports });
    return { exports: instances.at(-1) };
  },
});
const moduleBytes = () => instances.at(-1).memory.buffer.byteLength;
const invoice = await createValidator("invoice");

function heapBytes() {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

test("validators and open documents outlive a trap", async () => {
  const other = await createValidator({ type: "object", properties: { tax: { type: "number" } } });
  const document = invoice.open(TEXT);
  const before = document.check(MISREAD);

  // A record that lies outside the module's memory makes it trap in the middle of a check.
  const real = instances[0].check_document;
  instances[0].check_document = (spec, text, _record, ...rest) => real(spec, text, 0x7fff0000, ...rest);
  assert.throws(
    () => document.check(RIGHT),
    (error) => error.kind === "module" && error.cause instanceof WebAssembly.RuntimeError,
  );

  // These take the new instance's first handles, which the old objects must not mistake for theirs.
  assert.equal(other.open("Tax: 5.00").check({ tax: 5 }).verdict, "accept");
  assert.deepEqual(document.check(MISREAD), before);
  assert.deepEqual(invoice.check(TEXT, MISREAD), before);
  assert.equal(instances.length, 2);
});

test("a document is freed when it is closed, or else when it is collected", async (t) => {
  const settle = async () => {
    for (let round = 0; round < 5; round++) await setImmediate(collectGarbage());
  };
  await settle();
  const released = t.mock.method(instances.at(-1), "release_document").mock;
  (() => {
    invoice.open(TEXT).close();
    invoice.open(TEXT)[Symbol.dispose]();
    invoice.open(TEXT);
  })();
  const kept = invoice.open(TEXT);
  assert.equal(released.callCount(), 2);
  await settle();
  assert.equal(released.callCount(), 3);
  assert.equal(kept.check(RIGHT).verdict, "accept");
});

test("memory is flat over 100,000 checks", () => {
  const document = invoice.open(TEXT);
  const checkMany = (count) => {
    for (let n = 0; n < count; n += 4) {
      const record = { ...RIGHT, invoice_number: `QS-${n}`, tax: n / 100 };
      invoice.check(TEXT, RIGHT);
      document.check(RIGHT);
      document.check(record);
      assert.throws(() => document.check("{"));
    }
  };
  checkMany(2000);
  const [module, heap] = [moduleBytes(), heapBytes()];
  checkMany(100_000);
  assert.ok(moduleBytes() - module <= 65_536, `the module grew by ${moduleBytes() - module} bytes`);
  assert.ok(heapBytes() - heap < 2_000_000, `the heap grew by ${heapBytes() - heap} bytes`);
});

test("the module's memory is flat in a busy loop that closes nothing, and an old document still works", () => {
  const first = invoice.open(TEXT);
  const openMany = (count) => {
    for (let n = 0; n < count; n++) invoice.open(TEXT).check(RIGHT);
  };
  openMany(1000);
  const module = moduleBytes();
  openMany(5000);
  assert.ok(moduleBytes() - module <= 65_536, `the module grew by ${moduleBytes() - module} bytes`);
  assert.equal(first.check(MISREAD).verdict, "retry");
});
