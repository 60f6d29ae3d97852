// Words with places, from JavaScript.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createValidator, layOut, RereadError } from "reread";

const validator = await createValidator({ type: "object", properties: { total: { type: "number" } } });
const word = (text, left, top, more) => ({ text, left, top, width: 6 * text.length, height: 10, ...more });
const pageOf = (...words) => ({ width: 600, height: 800, words });

test("words in any order become a document whose spans have boxes", async () => {
  const document = await layOut([
    pageOf(word("Cover", 60, 80)),
    pageOf(word("12.50", 300, 160), word("Total", 60, 160)),
  ]);
  assert.match(document.text, /^Cover\n\fTotal {2,}12\.50\n\f$/);
  const opened = validator.open(document);
  for (const report of [validator.check(document, { total: 12.5 }), opened.check({ total: 12.5 })]) {
    const [{ page, ...edges }] = report.grounding["/total"].spans[0].boxes;
    assert.deepEqual([report.verdict, page], ["accept", 2]);
    for (const [edge, share] of Object.entries({ left: 0.5, top: 0.2, right: 0.55, bottom: 0.2125 })) {
      assert.ok(Math.abs(edges[edge] - share) < 0.002, edge);
    }
  }
  opened.close();
});

test("an OCR's doubt is a doubt", async () => {
  const document = await layOut([pageOf(word("Total", 60, 160), word("12.50", 300, 160, { confidence: 0.3 }))]);
  assert.equal(validator.check(document, { total: 12.5 }).verdict, "confirm");
});

test("white ink is not printed", async () => {
  const inked = (colour) => ({ ink: { colour, opacity: 1 } });
  const document = await layOut([
    pageOf(word("Total 12.50", 60, 160, inked(0)), word("92.75", 60, 200, inked(0xffffff))),
  ]);
  const codes = validator.check(document, { total: 92.75 }).findings.map((finding) => finding.code);
  assert.deepEqual(codes.sort(), ["HIDDEN_TEXT", "NOT_IN_SOURCE"]);
});

test("pages that are not as described are refused, and the next call works", async () => {
  for (const pages of [undefined, "text", [{}], [pageOf({ text: 5 })], [pageOf(word("a", NaN, 0))]]) {
    await assert.rejects(layOut(pages), (error) => error instanceof RereadError && error.kind === "document");
  }
  assert.equal((await layOut([pageOf(word("a", 0, 0))])).text, "a\n\f");
});
