// Draws a PDF's pages and reads its text layer, with pdf.js. The page imports this module only when it is given a PDF.

import { getDocument, GlobalWorkerOptions } from "pdfjs-dist";
import { layOut } from "reread";
import { drawingOf } from "./pdf-drawing.js";

/** @import { PDFDocumentProxy } from "pdfjs-dist" */

const inLibrary = (/** @type {string} */ path) => new URL(path, import.meta.resolve("pdfjs-dist")).href;

GlobalWorkerOptions.workerSrc = inLibrary("pdf.worker.min.mjs");

/** Browsers refuse a larger canvas. */
const MOST_PIXELS = 16e6;

/** @param {ArrayBuffer} data */
export async function openPdf(data) {
  const task = getDocument({
    data,
    cMapUrl: inLibrary("../../cmaps/"),
    standardFontDataUrl: inLibrary("../../standard_fonts/"),
    wasmUrl: inLibrary("../../wasm/"),
    disableFontFace: true,
  });
  try {
    const pdf = await task.promise;
    return {
      pages: pdf.numPages,
      draw: (/** @type {number} */ page, /** @type {number} */ width) => draw(pdf, page, width),
      read: () => read(pdf),
      close: () => void task.destroy(),
    };
  } catch (error) {
    await task.destroy();
    const isLocked = error instanceof Error && error.name === "PasswordException";
    throw isLocked ? new Error("it is protected by a password.", { cause: error }) : error;
  }
}

/**
 * @param {PDFDocumentProxy} pdf
 * @param {number} number
 * @param {number} pixelsWide
 * @returns {Promise<Blob>}
 */
async function draw(pdf, number, pixelsWide) {
  const page = await pdf.getPage(number);
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: Math.min(pixelsWide / width, Math.sqrt(MOST_PIXELS / width / height)) });
  const canvas = Object.assign(document.createElement("canvas"), { width: viewport.width, height: viewport.height });
  await page.render({ canvas, viewport }).promise;
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("it is too large"))), "image/jpeg", 0.92),
  );
}

/** @param {PDFDocumentProxy} pdf */
async function read(pdf) {
  const layers = await pdf.getOptionalContentConfig();
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) pages.push(await drawingOf(await pdf.getPage(number), layers));
  const laidOut = await layOut(pages);
  const scan = laidOut.text.trim() === "" ? 1 : laidOut.pages_without_text[0];
  if (scan)
    throw new Error(`Page ${scan} has no text layer. A scan needs OCR first: paste its text under “Edit text”.`);
  return { ...laidOut, text: laidOut.text.replace(/\f$/, "") };
}
