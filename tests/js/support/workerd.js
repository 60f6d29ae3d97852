// Bundles a worker as `wrangler deploy` would, and runs the bundle in workerd.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { installed, run, scratchFolder } from "./programs.js";

/**
 * @param {string} script
 * @returns {Promise<{ type: "ESModule" | "CompiledWasm", path: string, contents: Buffer<ArrayBuffer> }[]>} The entry first.
 */
export async function bundleWorker(script) {
  const folder = scratchFolder();
  const flags = ["--dry-run", "--name=test", "--compatibility-date=2026-04-01", `--outdir=${folder}/out`];
  await run(installed("wrangler"), ["deploy", script, ...flags], folder);
  return /** @type {const} */ ([
    [".js", "ESModule"],
    [".wasm", "CompiledWasm"],
  ]).flatMap(([extension, type]) =>
    readdirSync(join(folder, "out"))
      .filter((name) => name.endsWith(extension))
      .map((name) => ({ type, path: `/${name}`, contents: readFileSync(join(folder, "out", name)) })),
  );
}

/**
 * @param {Awaited<ReturnType<typeof bundleWorker>>} modules
 * @param {string} [compatibilityDate]
 */
export function startWorker(modules, compatibilityDate = "2026-04-01") {
  // Without `cf: false`, Miniflare fetches sample request data from the network.
  return new Miniflare({ modules, modulesRoot: "/", compatibilityDate, cf: false });
}
