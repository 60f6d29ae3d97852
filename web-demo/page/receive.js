// Takes what is dropped or pasted outside a text box, and finds out what it is meant as.

import { showDialog } from "../components/dialog.js";
import { el } from "../components/dom.js";
import { withoutFence } from "../components/record.js";

/** @typedef {"document" | "record" | "spec"} Use */

const USES = { document: "A new document", record: "The record of this document", spec: "A spec" };
/** A longer file is no record and no spec. */
const LARGEST_TEXT = 4e6;

/** @param {(received: File | string) => void} take */
export function acceptTransfers(take) {
  /** @param {DataTransfer | null} data @param {Event} event */
  const receive = (data, event) => {
    // Text that is put into an input is meant for that input.
    const intoInput = event.target instanceof Element && event.target.closest("input, textarea, dialog");
    const text = data?.getData("text/plain");
    const received = intoInput ? !text && data?.files[0] : (data?.files[0] ?? text);
    if (!received) return;
    event.preventDefault();
    if (!document.querySelector("dialog[open]")) take(received);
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
}

/**
 * Undefined if the person cancels.
 * @param {File | string} received
 * @param {boolean} mustAsk Something of their own is shown.
 * @returns {Promise<Use | undefined>}
 */
export async function useOf(received, mustAsk) {
  const isText =
    typeof received === "string" || (/\.(json|ya?ml|txt|md)$/i.test(received.name) && received.size < LARGEST_TEXT);
  const text = !isText ? "" : withoutFence(typeof received === "string" ? received : await received.text());
  const isSpec = /^properties:|^\s*\{.*"properties"\s*:\s*\{/ms.test(text);
  const likeliest = isSpec ? "spec" : /^\s*(\{|\[\s*[{"])/.test(text) ? "record" : "document";
  if (!mustAsk) return likeliest;

  const offered = Object.entries(USES).filter(([use]) => isText || use === "document");
  const inputs = offered.map(([value]) =>
    el("input", { type: "radio", name: "use", value, checked: value === likeliest }),
  );
  const labels = offered.map(([, label], at) => el("label", {}, inputs[at], ` ${label}`));
  const name = typeof received === "string" ? "the pasted text" : received.name;
  const promise = el("p", {}, "Nothing is lost: your documents and specs stay listed, and a record can be undone.");
  const isWanted = await showDialog(`Use ${name} as`, [...labels, promise], "Use it");
  return isWanted ? /** @type {Use} */ (inputs.find(({ checked }) => checked)?.value) : undefined;
}
