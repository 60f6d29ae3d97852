// Takes documents that are dropped, pasted or opened, and reads their text.

const LARGEST_FILE_MB = 50;

/**
 * @param {HTMLInputElement} fileInput
 * @param {(document: File | string) => void} take
 */
export function acceptDocuments(fileInput, take) {
  /** @param {DataTransfer | null} data @param {Event} event */
  const receive = (data, event) => {
    // Text that is put into an input is meant for that input.
    const intoInput = event.target instanceof Element && event.target.closest("input, textarea");
    const text = data?.getData("text/plain");
    const received = intoInput ? !text && data?.files[0] : (data?.files[0] ?? text);
    if (!received) return;
    event.preventDefault();
    take(received);
  };
  const showTarget = (/** @type {boolean} */ shown) => document.body.toggleAttribute("data-dragging", shown);

  addEventListener("paste", (event) => receive(event.clipboardData, event));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    showTarget(true);
  });
  addEventListener("dragleave", () => showTarget(false));
  addEventListener("drop", (event) => {
    showTarget(false);
    receive(event.dataTransfer, event);
  });
  fileInput.addEventListener("change", () => {
    if (fileInput.files?.[0]) take(fileInput.files[0]);
    // Choosing the same file again should read it again.
    fileInput.value = "";
  });
}

/** @param {File} file */
export async function readDocument(file) {
  if (file.size > LARGEST_FILE_MB * 1e6) throw new Error(`it is larger than ${LARGEST_FILE_MB} MB.`);
  const bytes = await file.arrayBuffer();
  if ((await file.slice(0, 1024).text()).includes("%PDF-")) {
    const { readPdf } = await import("./pdf.js");
    return readPdf(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("it is neither a PDF nor UTF-8 text.");
  }
}
