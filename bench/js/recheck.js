// Times rechecks of an open invoice, as a form makes them: each record differs from the one before.

import { createValidator } from "../../validator-wasm/js/index.js";

const WARM_UP = 100;

/**
 * @param {{ text: string, record: any, wrong: boolean, count: number }} run `wrong`: one amount is half typed.
 * @returns {Promise<number[]>} Milliseconds.
 */
export async function timeRechecks({ text, record, wrong, count }) {
  const rows = record.line_items.length;
  const document = (await createValidator("invoice")).open(text);
  const times = [];
  for (let n = 0; n < WARM_UP + count; n++) {
    const edited = structuredClone(record);
    if (wrong) edited.line_items[n % rows].amount = 7 + (n % 89) / 100;
    else edited.line_items[n % rows].description = edited.line_items[n % rows].description.toLowerCase();
    // Keystrokes are separate tasks, between which the browser may collect garbage and compile.
    await new Promise((resolve) => setTimeout(resolve));
    const start = performance.now();
    const { verdict } = document.check(edited);
    times.push(performance.now() - start);
    if ((verdict === "accept") === wrong) throw new Error(`recheck ${n} got the verdict ${verdict}`);
  }
  document.close();
  return times.slice(WARM_UP);
}
