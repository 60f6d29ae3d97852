// Modal dialogs. The browser keeps the focus inside, closes them on Escape, and gives the focus back.

import { button, el, uniqueId } from "../components/dom.js";

/**
 * Resolves once the dialog is closed: with true if its form was submitted.
 * @param {string} title
 * @param {import("../components/dom.js").Child[]} content
 * @param {string} [action] The label of the button that submits it.
 * @returns {Promise<boolean>}
 */
export function showDialog(title, content, action) {
  const heading = el("h2", { id: uniqueId() }, title);
  const close = button({}, () => dialog.close(), action ? "Cancel" : "Close");
  const submit = action && el("button", { class: "rr-button rr-take", value: "yes" }, action);
  const form = el("form", { method: "dialog" }, heading, ...content, el("p", { class: "buttons" }, close, submit));
  const dialog = el("dialog", { "aria-labelledby": heading.id }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/**
 * One line of text, or null if the question was cancelled.
 * @param {{ title: string, label: string, action: string, value?: string, optional?: boolean, secret?: boolean }} question
 */
export async function ask({ title, label, action, value, optional, secret }) {
  const kind = secret ? { type: "password", pattern: "\\s*[!-~]+\\s*" } : { type: "text", pattern: ".*\\S.*" };
  const input = el("input", { ...kind, value, required: !optional, autocomplete: "off" });
  return (await showDialog(title, [el("label", {}, label, input)], action)) ? input.value.trim() : null;
}
