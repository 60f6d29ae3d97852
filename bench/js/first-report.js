// Times the first import of the package up to its first report, in whatever runtime runs this file.

/** @param {{ text: string, record: object }} invoice */
export async function timeFirstReport({ text, record }) {
  const start = performance.now();
  const { createValidator } = await import("reread");
  const { verdict } = (await createValidator("invoice")).check(text, record);
  const elapsed = performance.now() - start;
  if (verdict !== "accept") throw new Error(`the right record got the verdict ${verdict}`);
  return elapsed;
}

export default {
  fetch: async (/** @type {Request} */ request) => Response.json(await timeFirstReport(await request.json())),
};
