// What a person sees of a page, in the demo and in `serve`.

import assert from "node:assert/strict";
import { join } from "node:path";
import { IS_FIREFOX, axeViolations } from "../support/browser.js";

export const input = (page, pointer) => page.locator(`[name="${pointer}"]`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const verdictIs = (page, verdict) => page.locator(`.rr-verdict[data-verdict="${verdict}"]`).waitFor();
export const drawn = (page, number = 1) => page.getByAltText(`Page ${number}`, { exact: true }).waitFor();
export const activeBox = (page, kind = "value") => page.locator(`.rr-box[data-active=${kind}]`).first();

/** Waits until nothing covers it, and it is scrolled into view. */
export async function inSight(locator) {
  const isSeen = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return top !== null && (element.closest(".rr-page") ?? element).contains(top);
  };
  for (let tries = 0; !(await locator.evaluate(isSeen)); tries++) {
    assert.ok(tries < 200, `${locator} is not in sight`);
    await locator.page().waitForTimeout(50);
  }
}

/** The share of dark pixels in the part of the page's picture that a box covers. */
export const inkUnder = (box) =>
  box.evaluate((element) => {
    const image = element.closest(".rr-page").querySelector("img");
    const scale = image.naturalWidth / element.offsetParent.offsetWidth;
    const [x, y, width, height] = ["Left", "Top", "Width", "Height"].map((side) => element[`offset${side}`] * scale);
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, -x, -y);
    const { data } = canvas.getImageData(0, 0, width, height);
    return data.filter((shade, at) => at % 4 === 0 && shade < 160).length / (data.length / 4);
  });

/** Clicks a word on the first page of a PDF that `typedPdf` made of `text`. */
export async function clickPrinted(page, text, word) {
  const lines = text.split("\n");
  const line = lines.findLastIndex((one) => one.includes(word));
  const sheet = page.locator(".rr-page").first();
  const scale = (await sheet.boundingBox()).width / 595.28;
  const [x, y] = [50 + 7.2 * (lines[line].lastIndexOf(word) + word.length / 2), 58 + 18 * line];
  await sheet.click({ position: { x: x * scale, y: y * scale } });
}

/** It is accessible, and no wider than the window. REREAD_SCREENSHOTS names a folder for its picture. */
export async function inspect(page, name) {
  const folder = process.env.REREAD_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), caret: "initial" });
  assert.deepEqual(await axeViolations(page), [], name);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${name} is ${width} pixels wide`);
}

/** The text of what a button downloads. Playwright hears of no download in Firefox. */
export async function downloaded(page, name) {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => create((window.handedOver = blob));
  });
  await Promise.all([IS_FIREFOX || page.waitForEvent("download"), press(page, name)]);
  await page.waitForFunction(() => window.handedOver);
  return page.evaluate(() => window.handedOver.text());
}

/** A PNG with a line of print. A screenshot would not do: in Firefox, taking one adds a style that the pages forbid. */
export async function pictureFile(page, name) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 40 });
    canvas.getContext("2d").fillText("A scanned line", 10, 25);
    return canvas.toDataURL();
  });
  return { name, mimeType: "image/png", buffer: Buffer.from(url.split(",")[1], "base64") };
}
