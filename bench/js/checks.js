// Prints each case's shortest time in microseconds: node checks.js reread|ajv CASES SECONDS
//
// Both take the record as an object. reread's time includes parsing its report.

import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { createValidator } from "reread";

const [who, file, seconds] = process.argv.slice(2);
const lines = readFileSync(file, "utf8").trimEnd().split("\n");
const cases = lines.map((line) => JSON.parse(line));
const validator = await createValidator(cases[0].spec);

/** @returns {(each: any) => unknown} */
function contestant() {
  if (who === "reread") {
    return ({ text, record, partial, locale, today }) => validator.check(text, record, { partial, locale, today });
  }
  const validate = new Ajv({ allErrors: true, strict: false, validateFormats: false }).compile(validator.info.schema);
  return ({ record }) => validate(record);
}

const check = contestant();
// One of Ajv's checks is shorter than reading the clock.
const repeats = who === "ajv" ? 100 : 1;
const times = cases.map(() => Infinity);
for (const end = performance.now() + Number(seconds) * 1000; performance.now() < end;) {
  cases.forEach((each, at) => {
    const start = performance.now();
    for (let n = 0; n < repeats; n++) check(each);
    times[at] = Math.min(times[at], ((performance.now() - start) * 1000) / repeats);
  });
}
console.log(JSON.stringify(times));
