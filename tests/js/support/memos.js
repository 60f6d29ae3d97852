// Memos whose one field is printed under a word unlike its name, beside a rival.

export const MEMO_SPEC = { title: "memo", type: "object", properties: { cost: { type: "number" } } };

export function memo(number) {
  const [id, cost, rival] = [`MM-${1000 + number}`, 100.5 + 7 * number, 900.25 - 3 * number];
  return { id, text: `Memo ${id}\nFine: ${rival}\nLevy: ${cost.toFixed(2)}\n`, record: { cost }, rival };
}
