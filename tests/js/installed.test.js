// The packed package, installed in an empty folder outside the checkout, runs its README's example with no set-up.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import * as vite8 from "vite";
import * as vite7 from "vite7";
import { launchChromium, openPage, serveFolder } from "./support/browser.js";
import { installed, ROOT, run, scratchFolder } from "./support/programs.js";
import { bundleWorker, startWorker } from "./support/workerd.js";

const folder = scratchFolder();
const write = (name, text) => writeFileSync(join(folder, name), text);

const tarball = await run("npm", ["pack", "--silent", "--pack-destination", folder], join(ROOT, "validator-wasm"));
write("package.json", '{ "type": "module" }');
await run("npm", ["install", "--offline", `./${tarball.trim()}`], folder);

const readme = readFileSync(join(folder, "node_modules/reread/README.md"), "utf8");
const [, example, output] = /```js\n(.*?)```.*?```text\n(.*?)```/s.exec(readme);
write("example.js", example);
write("example.ts", example);

const browser = await launchChromium();
after(() => browser.close());

/** The example, on a page that collects what it logs. */
write("main.js", `const lines = [];\n${example.replaceAll("console.log(", "lines.push(")}\nwindow.lines = lines;`);
const html = (head) =>
  `<!doctype html><link rel="icon" href="data:,">${head}<script type="module" src="main.js"></script>`;
write("index.html", html(""));
write(
  "plain.html",
  html('<script type="importmap">{"imports":{"reread":"./node_modules/reread/js/index.js"}}</script>'),
);

async function assertPageRuns(url) {
  const { page, errors } = await openPage(browser, url);
  const lines = await page.waitForFunction("window.lines").catch((error) => assert.fail(errors.join("\n") || error));
  assert.deepEqual([`${(await lines.jsonValue()).join("\n")}\n`, errors], [output, []]);
  await page.close();
}

test("with the repository's licences", () => {
  for (const name of ["LICENSE-APACHE", "LICENSE-MIT", "LICENSE-UNICODE"]) {
    assert.deepEqual(readFileSync(join(folder, "node_modules/reread", name)), readFileSync(join(ROOT, name)));
  }
});

test("in Node", async () => assert.equal(await run(process.execPath, ["example.js"], folder), output));

test("in Deno", async () =>
  assert.equal(await run(installed("deno"), ["run", "--allow-read", "example.js"], folder), output));

test("under TypeScript", async () => {
  for (const module of ["nodenext", "preserve"]) {
    const flags = ["--noEmit", "--strict", "--target", "es2022", "--module", module];
    assert.equal(await run(installed("tsc"), [...flags, "example.ts"], folder), "");
  }
});

test("as plain ES modules", async (t) => {
  const site = await serveFolder(folder);
  t.after(site.close);
  await assertPageRuns(`${site.origin}/plain.html`);
});

for (const vite of [vite7, vite8]) {
  test(`in the development server of Vite ${vite.version}`, async (t) => {
    const server = await vite.createServer({ root: folder, logLevel: "error", server: { host: "127.0.0.1" } });
    t.after(() => server.close());
    await server.listen();
    await assertPageRuns(server.resolvedUrls.local[0]);
  });

  test(`in a build by Vite ${vite.version}`, async (t) => {
    await vite.build({ root: folder, logLevel: "error" });
    const site = await serveFolder(join(folder, "dist"));
    t.after(site.close);
    await assertPageRuns(site.origin);
  });
}

test("in a Cloudflare Worker", async (t) => {
  const [, imports, body] = /^(import .*?;)(.*)$/s.exec(example.replaceAll("console.log(", "lines.push("));
  const handler = `async fetch() { const lines = []; ${body}; return new Response(lines.join("\\n") + "\\n"); }`;
  write("worker.js", `${imports}\nexport default { ${handler} };`);
  const worker = startWorker(await bundleWorker(join(folder, "worker.js")));
  t.after(() => worker.dispose());
  assert.equal(await (await worker.dispatchFetch("http://localhost/")).text(), output);
});
