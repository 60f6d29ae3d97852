// Runs the programs that npm installed, and makes scratch folders outside the checkout.

import { execFile } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export const ROOT = join(import.meta.dirname, "../../..");

/** @param {string} name */
export const installed = (name) => join(ROOT, "node_modules/.bin", name);

/** A folder that is removed when the process ends. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "reread-")));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** No program may look for updates, or report on its use. */
const QUIET = {
  DENO_NO_UPDATE_CHECK: "1",
  NO_COLOR: "1",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_SEND_METRICS: "false",
};

/**
 * @param {string} program
 * @param {string[]} args
 * @param {string} [cwd]
 */
export async function run(program, args, cwd = ROOT) {
  // An outer `npm test` must not steer an inner npm.
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_config_(local_prefix|workspace)/.test(name));
  const env = { ...Object.fromEntries(inherited), ...QUIET };
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1 << 28 })).stdout;
  } catch (error) {
    const { message, stdout } = /** @type {Error & { stdout?: string }} */ (error);
    throw new Error(`${message}\n${stdout}`, { cause: error });
  }
}
