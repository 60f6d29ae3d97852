// Drives the built demo. No test may log an error, or ask another host for anything.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchBrowser, openPage, serveFolder } from "../support/browser.js";
import { run, scratchFolder } from "../support/programs.js";
import { input, press, verdictIs } from "./looking.js";

// Static hosts often serve a site from a subfolder.
const folder = scratchFolder();
await run(process.execPath, ["web-demo/build.js", join(folder, "demo")]);
export const [browser, site] = await Promise.all([launchBrowser(), serveFolder(folder)]);
after(() => Promise.all([browser.close(), site.close()]));

export function demoTest(name, steps, options) {
  test(name, async (t) => {
    const { page, requests, errors } = await openPage(browser, `${site.origin}/demo/`, options);
    t.after(() => page.context().close());
    await verdictIs(page, "retry");
    await steps({ page, requests, ...driver(page) });
    assert.deepEqual([errors, requests.filter((url) => !url.includes(site.origin))], [[], []]);
  });
}

function driver(page) {
  return {
    press: (name) => press(page, name),
    input: (pointer) => input(page, pointer),
    verdictIs: (verdict) => verdictIs(page, verdict),
    statusOf: (pointer) => page.locator(`.rr-field[data-pointer="${pointer}"] > .rr-status`).textContent(),
    highlighted: async () => (await page.locator("mark[data-active=value]").allTextContents()).join(""),
    sourceLines: async () => (await page.locator("#text").inputValue()).trimEnd().split("\n"),
    async openFile(file, name = file.name) {
      await page.locator("#file").setInputFiles(file);
      await page.locator("#document:not([aria-busy])").getByText(name).first().waitFor();
    },
    async setRecord(json) {
      await press(page, "JSON");
      await page.getByLabel("Record as JSON").fill(json);
      await press(page, "Form");
    },
    record: () => page.getByLabel("Record as JSON").inputValue(),
    async setSpec(text) {
      await press(page, "Edit spec");
      await page.waitForFunction(() => document.querySelector("#spec").value !== "");
      await page.getByLabel("Spec as YAML or JSON").fill(text);
      await press(page, "Form");
    },
    /** Sends the event that dropping or pasting a text file, or plain text, would. */
    transfer: (type, text, fileName) =>
      page.evaluate(
        ([type, text, fileName]) => {
          const data = new DataTransfer();
          if (fileName) data.items.add(new File([text], fileName));
          else data.setData("text/plain", text);
          const event = new Event(type, { bubbles: true });
          document.body.dispatchEvent(Object.assign(event, { dataTransfer: data, clipboardData: data }));
        },
        [type, text, fileName],
      ),
  };
}
