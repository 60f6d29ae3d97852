// For Node and Deno: prints the answers to the cases in the JSON file that the first argument names.

import { readFileSync } from "node:fs";
import { argv } from "node:process";
import { runCasesAndHash } from "./run-cases.js";

console.log(JSON.stringify(await runCasesAndHash("reread", JSON.parse(readFileSync(argv[2], "utf8")))));
