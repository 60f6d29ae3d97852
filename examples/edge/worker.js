// An edge function that checks an upload before it costs a model call or reaches a queue.
//
//   curl -F document=@invoice.txt -F record=@record.json http://localhost:8787/

import { createValidator, RereadError } from "reread";

const LARGEST_UPLOAD = 2_000_000;

/** @type {import("reread").Validator | undefined} Compiled once for all the requests that this isolate serves. */
let invoice;

export default {
  /** @param {Request} request */
  async fetch(request) {
    if (request.method !== "POST") return refuse(405, "POST a form with `document` and `record`", { allow: "POST" });
    const length = request.headers.get("content-length");
    if (length === null) return refuse(411, "the upload needs a Content-Length");
    if (Number(length) > LARGEST_UPLOAD) {
      // A client that is still sending would see a reset, not the answer.
      await request.body?.pipeTo(new WritableStream());
      return refuse(413, `the upload is larger than ${LARGEST_UPLOAD} bytes`);
    }

    invoice ??= await createValidator("invoice");
    try {
      const form = await request.formData().catch(() => {
        throw new BadUpload("the body is not a form");
      });
      const text = await textOf(form, "document");
      if (text.startsWith("%PDF-")) throw new BadUpload("`document` is a PDF: send its text");
      const locale = form.has("locale") ? await textOf(form, "locale") : undefined;
      const report = invoice.check(text, await textOf(form, "record"), { locale });
      // Whoever sends the record is its second reading, so doubts do not stop it.
      return Response.json(report, { status: ["accept", "confirm"].includes(report.verdict) ? 200 : 422 });
    } catch (error) {
      const badInput = error instanceof BadUpload || (error instanceof RereadError && error.kind !== "module");
      if (badInput) return refuse(400, error.message);
      throw error;
    }
  },
};

class BadUpload extends Error {}

/**
 * A form's part, whether it was sent as a file or as a field.
 * @param {FormData} form
 * @param {string} name
 */
async function textOf(form, name) {
  const part = form.get(name);
  if (part === null) throw new BadUpload(`the form has no \`${name}\``);
  if (typeof part === "string") return part;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await part.arrayBuffer());
  } catch {
    throw new BadUpload(`\`${name}\` (${part.name}) is not UTF-8 text`);
  }
}

/**
 * @param {number} status
 * @param {string} error
 * @param {HeadersInit} [headers]
 */
function refuse(status, error, headers) {
  return Response.json({ error }, { status, headers });
}
