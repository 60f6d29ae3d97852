// A person's edits on top of a record that a colleague has changed meanwhile.

import assert from "node:assert/strict";
import { test } from "node:test";
import { rebase, told } from "../../web-demo/components/edits.js";

// Node 20 lacks these, and no number here needs them.
JSON.isRawJSON ??= () => false;
const row = (name, amount) => ({ name, count: 1, amount });
const [shelf, table, lamp] = [row("Shelf", 10), row("Table", 20), row("Lamp", 30)];
const merged = (ours, theirs) => {
  const { record, clashes } = rebase({ rows: [shelf, table] }, { rows: ours }, { rows: theirs });
  return [record.rows, clashes.map(told)];
};

test("an edit follows its row when the other has added or removed one", () => {
  const edited = row("Ash table", 20);
  assert.deepEqual(merged([shelf, edited], [table]), [[edited], []]);
  assert.deepEqual(merged([table], [shelf, edited]), [[edited], []]);
  assert.deepEqual(merged([shelf, edited], [lamp, shelf, table]), [[lamp, shelf, edited], []]);
});

test("where both have changed a row, ours stays and the change is named", () => {
  assert.deepEqual(merged([row("Shelf", 11), table], [table]), [
    [row("Shelf", 11), table],
    ["Rows 1: no value → Shelf, 1, 11"],
  ]);
  assert.deepEqual(merged([shelf, row("Table", 21)], [shelf, row("Table", 22)])[1], ["Rows 2, amount: 22 → 21"]);
});
