// Times the first import of the package up to its first report, in whatever runtime runs this file.

import { generatedInvoice } from "./invoice.js";

export async function timeFirstReport() {
  const { text, record } = generatedInvoice(5);
  const start = performance.now();
  const { createValidator } = await import("reread");
  const { verdict } = (await createValidator("invoice")).check(text, record);
  const elapsed = performance.now() - start;
  if (verdict !== "accept") throw new Error(`the right record got the verdict ${verdict}`);
  return elapsed;
}

export default { fetch: async () => Response.json(await timeFirstReport()) };
