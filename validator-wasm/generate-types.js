// Makes js/types/wire.d.ts from the Rust wire types. With --check, fails if the committed file differs.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const file = new URL("js/types/wire.d.ts", import.meta.url);

/**
 * @param {string} program
 * @param {string[]} [args]
 */
const outputOf = (program, args = []) =>
  execFileSync(program, args, { cwd: import.meta.dirname, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

// `cargo run` takes no --workspace, and without it would compile the libraries again with other features.
const { executable } = outputOf("cargo", ["build", "-q", "--workspace", "--bin=wire-schemas", "--message-format=json"])
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .findLast((message) => message.executable);

/**
 * A described reference would become a numbered copy of its type, so only the reference is kept.
 * @param {string} _key
 * @param {any} value
 */
const bareReference = (_key, value) => (value?.allOf?.length === 1 ? value.allOf[0] : value);

/** @type {{ definitions: Record<string, object> }} */
const { definitions } = JSON.parse(outputOf(executable), bareReference);
const sorted = Object.keys(definitions).sort();
const anyOf = sorted.map((name) => ({ $ref: `#/definitions/${name}` }));
const types = await compile({ definitions, anyOf }, "WireType", {
  additionalProperties: false,
  bannerComment: "// Generated from validator-core/src/wire by `npm run types`. Do not edit.",
  style: { printWidth: 120 },
});

if (!process.argv.includes("--check")) {
  writeFileSync(file, types);
} else if (readFileSync(file, "utf8") !== types) {
  console.error("validator-wasm/js/types/wire.d.ts is out of date: run `npm run types`.");
  process.exitCode = 1;
}
