// Reads a PDF's text layer with pdf.js. The page imports this module only when it is given a PDF.

import { getDocument, GlobalWorkerOptions, Util } from "pdfjs-dist";
import { layOutPage } from "./pdf-layout.js";

const inLibrary = (/** @type {string} */ path) => new URL(path, import.meta.resolve("pdfjs-dist")).href;

GlobalWorkerOptions.workerSrc = inLibrary("pdf.worker.min.mjs");

/** @param {ArrayBuffer} data */
export async function pdfText(data) {
  const task = getDocument({
    data,
    cMapUrl: inLibrary("../../cmaps/"),
    standardFontDataUrl: inLibrary("../../standard_fonts/"),
    disableFontFace: true,
  });
  try {
    const pdf = await task.promise;
    const pages = [];
    for (let number = 1; number <= pdf.numPages; number++) pages.push(await pageText(await pdf.getPage(number)));
    if (pages.every((page) => page === "")) throw new Error("it has no text layer. A scan needs OCR first.");
    return `${pages.join("\n\n")}\n`;
  } catch (error) {
    if (error instanceof Error && error.name === "PasswordException") {
      throw new Error("it is protected by a password.", { cause: error });
    }
    throw error;
  } finally {
    await task.destroy();
  }
}

/** @param {import("pdfjs-dist").PDFPageProxy} page */
async function pageText(page) {
  const toPage = page.getViewport({ scale: 1 }).transform;
  const { items } = await page.getTextContent();
  const runs = items.flatMap((item) => {
    if (!("str" in item)) return [];
    const [a, b, c, d, x, y] = Util.transform(toPage, item.transform);
    return { text: item.str, x, y, width: item.width, size: Math.hypot(c, d), angle: Math.atan2(b, a) };
  });
  return layOutPage(runs);
}
