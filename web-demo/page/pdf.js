// Reads a PDF's text layer with pdf.js. The page imports this module only when it is given a PDF.

import { getDocument, GlobalWorkerOptions } from "pdfjs-dist";
import { layOut } from "reread";
import { drawingOf } from "./pdf-drawing.js";

const inLibrary = (/** @type {string} */ path) => new URL(path, import.meta.resolve("pdfjs-dist")).href;

GlobalWorkerOptions.workerSrc = inLibrary("pdf.worker.min.mjs");

/** @param {ArrayBuffer} data */
export async function readPdf(data) {
  const task = getDocument({
    data,
    cMapUrl: inLibrary("../../cmaps/"),
    standardFontDataUrl: inLibrary("../../standard_fonts/"),
    disableFontFace: true,
  });
  try {
    const pdf = await task.promise;
    const layers = await pdf.getOptionalContentConfig();
    const pages = [];
    for (let number = 1; number <= pdf.numPages; number++)
      pages.push(await drawingOf(await pdf.getPage(number), layers));
    const laidOut = await layOut(pages);
    const scan = laidOut.text.trim() === "" ? 1 : laidOut.pages_without_text[0];
    if (scan) throw new Error(`page ${scan} has no text layer. A scan needs OCR first.`);
    return { ...laidOut, text: laidOut.text.replace(/\f$/, "") };
  } catch (error) {
    if (error instanceof Error && error.name === "PasswordException") {
      throw new Error("it is protected by a password.", { cause: error });
    }
    throw error;
  } finally {
    await task.destroy();
  }
}
