// Writes small PDFs with text at given places.

import { degrees, PDFDocument, rgb, StandardFonts } from "pdf-lib";

/**
 * @param {{ text: string, x: number, y: number, alignRight?: boolean, angle?: number, grey?: number, field?: boolean, covered?: boolean }[]} runs
 * @param {number} [pageAngle]
 */
export async function pdfFile(runs, pageAngle = 0) {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const page = pdf.addPage();
  page.setRotation(degrees(pageAngle));
  for (const { text, x, y, alignRight, angle = 0, grey = 0, field, covered } of runs) {
    if (field) {
      const input = pdf.getForm().createTextField(text);
      input.addToPage(page, { x, y: y - 4, width: 120, height: 14 });
      input.setText(text);
      continue;
    }
    const left = alignRight ? x - font.widthOfTextAtSize(text, 10) : x;
    page.drawText(text, { x: left, y, font, size: 10, rotate: degrees(angle), color: rgb(grey, grey, grey) });
    if (covered) page.drawEllipse({ x: left + 15, y: y + 3, xScale: 30, yScale: 12, color: rgb(1, 1, 1) });
  }
  return {
    name: "made.pdf",
    mimeType: "application/pdf",
    buffer: Buffer.from(await pdf.save({ updateFieldAppearances: false })),
  };
}

/**
 * A PDF that shows texts as a typewriter would, one on each page.
 * @param {string} name
 * @param {string[]} texts
 */
export async function typedPdf(name, texts) {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const font = await pdf.embedFont(StandardFonts.Courier);
  for (const text of texts) pdf.addPage().drawText(text, { x: 50, y: 780, font, size: 12, lineHeight: 18 });
  return { name, mimeType: "application/pdf", buffer: Buffer.from(await pdf.save()) };
}
