// The program in a scratch folder, with its own store and its own mock API.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { ROOT, run, scratchFolder } from "./programs.js";

/** The program and the mock: REREAD_BIN and REREAD_MOCK, or else debug builds. */
export async function programs() {
  const { REREAD_BIN, REREAD_MOCK, CARGO_TARGET_DIR } = process.env;
  if (!REREAD_BIN || !REREAD_MOCK) await run("cargo", ["build", "-q", "--workspace", "--bin=reread", "--bin=mock-api"]);
  const built = (/** @type {string} */ name) => join(CARGO_TARGET_DIR ?? "target", "debug", name);
  return {
    reread: resolve(ROOT, REREAD_BIN ?? built("reread")),
    mock: resolve(ROOT, REREAD_MOCK ?? built("mock-api")),
  };
}

const PROGRAMS = await programs();
const SCRATCH = scratchFolder();

/** Close it when done: it ends the programs that it started. */
export class Site {
  folder = mkdtempSync(join(SCRATCH, "site-"));
  /** Nothing is inherited, and without a mock there is no key. @type {Record<string, string>} */
  env = { XDG_CACHE_HOME: SCRATCH, REREAD_DB: "reread.db" };
  /** @type {import("node:child_process").ChildProcess[]} */
  #started = [];

  /**
   * @param {string} name
   * @param {string | Uint8Array} content
   */
  write(name, content) {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  /**
   * Starts a mock, at which later commands are aimed.
   * @param {{ match: string, replies: unknown[] }[]} script
   * @param {...string} args
   */
  async mock(script, ...args) {
    const file = this.write(
      `script-${this.#started.length}.jsonl`,
      script.map((line) => JSON.stringify(line)).join("\n"),
    );
    const [url] = await this.start(PROGRAMS.mock, ["--script", file, ...args]);
    Object.assign(this.env, { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: "dummy-key" });
    return url;
  }

  /**
   * Gives the server's URL, and the link that it prints unless it has REREAD_TOKEN.
   * @param {...string} args
   */
  async serve(...args) {
    const lines = this.env.REREAD_TOKEN ? 1 : 2;
    const [url, link = url] = await this.start(PROGRAMS.reread, ["serve", "--port", "0", ...args], lines);
    return { url, link };
  }

  /** @param {...string} args */
  async reread(...args) {
    const child = spawn(PROGRAMS.reread, args, { cwd: this.folder, env: this.env });
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
    if (status !== 0 && status !== 1) throw new Error(`reread ${args.join(" ")} ended with ${status}: ${stderr}`);
    const lines = () =>
      stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    return { status, stdout, lines };
  }

  /**
   * Gives the URLs in the first lines that the program prints.
   * @param {string} program
   * @param {string[]} args
   */
  async start(program, args, lines = 1) {
    const child = spawn(program, args, { cwd: this.folder, env: this.env, stdio: ["ignore", "pipe", "inherit"] });
    this.#started.push(child);
    const urls = [];
    for await (const line of createInterface(child.stdout)) {
      if (urls.push(line.slice(line.indexOf("http"))) === lines) return urls;
    }
    throw new Error(`${program} did not start`);
  }

  /** Kills the program that was started last. */
  async crash() {
    const child = this.#started.pop();
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  close() {
    for (const child of this.#started) child.kill("SIGKILL");
  }
}
