// Gathers the demo and its libraries into one folder (dist, or the first argument) that any static host can serve.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";

const site = resolve(process.argv[2] ?? join(import.meta.dirname, "dist"));

/** What the page needs of each library. The import map in index.html names these places. */
const LIBRARIES = {
  reread: ["js", "module/reread_bg.wasm", "module/extras.wasm", "module/reread.js"],
  "pdfjs-dist": [
    "LICENSE",
    "legacy/build/pdf.min.mjs",
    "legacy/build/pdf.worker.min.mjs",
    "cmaps",
    "standard_fonts",
    "wasm",
  ],
  "js-yaml": ["LICENSE", "dist/js-yaml.mjs"],
  "@fontsource-variable/inter": ["LICENSE", "files/inter-latin-wght-normal.woff2"],
};

for (const path of ["index.html", "components", "page"]) {
  cpSync(join(import.meta.dirname, path), join(site, path), { recursive: true });
}
for (const [name, paths] of Object.entries(LIBRARIES)) {
  const library = dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
  for (const path of paths) cpSync(join(library, path), join(site, "vendor", name, path), { recursive: true });
}
// pdf.js drops `/ActualText`, without which many invoices that a browser printed lack their hyphens and brackets.
const worker = join(site, "vendor/pdfjs-dist/legacy/build/pdf.worker.min.mjs");
const [original, markedContent] = [
  readFileSync(worker, "utf8"),
  /\[(\w+)\[0\]\.name,\1\[1\]instanceof Dict\?[^:]+:null(?=\])/,
];
if (!markedContent.test(original)) throw new Error("this version of pdf.js reads marked content in another way");
const changed = original.replace(markedContent, '$&,stringToPDFString(String($1[1]?.get?.("ActualText")??""))');
writeFileSync(worker, `// Changed by reread, so that marked content comes with its ActualText.\n${changed}`);
console.log(`The site is in ${site}`);
