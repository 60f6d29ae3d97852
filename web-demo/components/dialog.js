// Modal dialogs. The browser keeps the focus inside, closes them on Escape, and gives the focus back.

import { button, el, uniqueId } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Resolves once the dialog is closed: with true if its form was submitted.
 * @param {string} title
 * @param {Child[]} content
 * @param {string} [action] The label of the button that submits it.
 * @returns {Promise<boolean>}
 */
export function showDialog(title, content, action) {
  const heading = el("h2", { id: uniqueId() }, title);
  const close = button({}, () => dialog.close(), action ? "Cancel" : "Close");
  const submit = action && el("button", { class: "rr-button rr-take", value: "yes" }, action);
  // The button that opened it may have been right here.
  if (submit) submit.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
  const form = el("form", { method: "dialog" }, heading, ...content, el("p", { class: "rr-buttons" }, close, submit));
  const dialog = el("dialog", { class: "rr-dialog", "aria-labelledby": heading.id }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/** A question is about what was shown when it was asked. */
export function cancelDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * One line of text, or null if the question was cancelled.
 * @param {object} question
 * @param {string} question.title
 * @param {string} question.label
 * @param {string} question.action
 * @param {Child[]} [question.preface]
 * @param {string} [question.value]
 * @param {boolean} [question.optional]
 * @param {boolean} [question.secret]
 * @param {(typed: string) => void} [question.onInput]
 */
export async function ask({ title, label, action, preface = [], value, optional, secret, onInput }) {
  const kind = secret ? { type: "password", pattern: "\\s*[!-~]+\\s*" } : { type: "text", pattern: ".*\\S.*" };
  const input = el("input", { ...kind, value, required: !optional, autocomplete: "off", autofocus: true });
  input.addEventListener("input", () => onInput?.(input.value));
  const answered = showDialog(title, [...preface, el("label", {}, label, input)], action);
  input.setSelectionRange(input.value.length, input.value.length);
  return (await answered) ? input.value.trim() : null;
}
