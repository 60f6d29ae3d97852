// Undo and redo for a form, and the ways to take its JSON elsewhere.

import { button, download, el } from "./dom.js";

/** @import { RecordForm } from "./record-form.js" */

export class FormTools {
  /** That of the document. The download is named after it. */
  name = "record";
  #form;
  #steps;
  #copy = button({ title: "Copy the record as JSON" }, () => this.#copyJson(), "Copy");

  /** @param {RecordForm} form */
  constructor(form) {
    this.#form = form;
    this.#steps = /** @type {const} */ ([-1, 1]).map((direction) => {
      const [label, keys] = direction < 0 ? ["Undo", "Control+Z"] : ["Redo", "Control+Shift+Z"];
      const attributes = { "aria-keyshortcuts": keys, title: keys, "data-repeats": true };
      return { direction, element: button(attributes, () => form.undo(direction), label) };
    });
    const save = button({ title: "Download the record as JSON" }, () => this.#download(), "Download");
    this.element = el("div", { class: "rr-tools" }, ...this.#steps.map(({ element }) => element), this.#copy, save);
    // The browser's own undo knows only the input that has the focus, and forgets it when the form is built again.
    form.element.addEventListener("keydown", (event) => this.onKey(event));
    this.update();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && !event.defaultPrevented && event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    this.#form.undo(key === "y" || event.shiftKey ? 1 : -1);
  }

  update() {
    for (const { direction, element } of this.#steps) element.ariaDisabled = String(!this.#form.canUndo(direction));
  }

  async #copyJson() {
    const json = this.#form.prettyJson();
    const copied = await navigator.clipboard?.writeText(json).then(
      () => true,
      () => false,
    );
    // A page that came over plain HTTP has no `navigator.clipboard`.
    this.#copy.textContent = copied || copyByCommand(json) ? "Copied" : "Not copied";
    setTimeout(() => (this.#copy.textContent = "Copy"), 1500);
  }

  #download() {
    const stem = this.name.replace(/^.*[\\/]|\.\w+$/g, "") || "record";
    download(new Blob([this.#form.prettyJson()], { type: "application/json" }), `${stem}.json`);
  }
}

/** @param {string} text */
function copyByCommand(text) {
  const holder = document.body.appendChild(el("textarea", { class: "rr-spoken" }, text));
  holder.select();
  const isCopied = document.execCommand("copy");
  holder.remove();
  return isCopied;
}
