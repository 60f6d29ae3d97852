// Opens a file: a PDF, a picture or text.

/** @import { LaidOut } from "reread" */

/**
 * @typedef {object} OpenFile
 * @property {number} pages 0 for text.
 * @property {import("../components/sheet.js").Draw} draw
 * @property {() => Promise<string | LaidOut>} read
 * @property {() => void} [close]
 */

const LARGEST_FILE_MB = 50;

/**
 * @param {File} file
 * @returns {Promise<OpenFile>}
 */
export async function openFile(file) {
  if (file.size > LARGEST_FILE_MB * 1e6) throw new Error(`it is larger than ${LARGEST_FILE_MB} MB.`);
  const bytes = await file.arrayBuffer();
  if ((await file.slice(0, 1024).text()).includes("%PDF-")) return (await import("./pdf.js")).openPdf(bytes);
  const draw = async () => file;
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (picture) {
    picture.close();
    return {
      pages: 1,
      draw,
      read: () => Promise.reject(new Error("A picture needs OCR first: paste its text under “Edit text”.")),
    };
  }
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return { pages: 0, draw, read: async () => text };
  } catch {
    throw new Error("it is not a PDF, a picture or UTF-8 text.");
  }
}
