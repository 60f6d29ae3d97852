// Keyboard shortcuts of the present page, and the dialog that lists them.

import { el } from "../components/dom.js";
import { showDialog } from "../components/dialog.js";

/** @type {Map<string, { label: string, run: (key: string) => void }>} */
const shortcuts = new Map();

/**
 * @param {Record<string, [label: string, run: (key: string) => void]>} keys By `event.key`, or "Ctrl+Enter" or "1–9".
 * @param {AbortSignal} [left] Ends them.
 */
export function bindKeys(keys, left) {
  if (left?.aborted) return;
  for (const [key, [label, run]] of Object.entries(keys)) {
    shortcuts.set(key, { label, run });
    left?.addEventListener("abort", () => shortcuts.delete(key));
  }
}

/** @param {string} key */
export const keyHint = (key) => el("kbd", { "aria-hidden": "true" }, key);

export function showKeys() {
  const rows = [...shortcuts]
    .reverse()
    .flatMap(([key, { label }]) => [el("dt", {}, el("kbd", {}, key)), el("dd", {}, label)]);
  // Speech input types letters that are not meant as commands.
  const enabled = el("input", { type: "checkbox", checked: localStorage.getItem("letters") !== "off" });
  enabled.addEventListener("change", () => localStorage.setItem("letters", enabled.checked ? "on" : "off"));
  showDialog("Keys", [
    el("p", {}, "Letters work outside inputs. Escape leaves an input."),
    el("dl", { class: "keys" }, ...rows),
    el("label", { class: "inline" }, enabled, "Use single letters as shortcuts"),
  ]);
}

addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]") || event.altKey || event.isComposing) return;
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (isTyping && event.key === "Escape") return document.querySelector("main")?.focus({ preventScroll: true });
  const isChord = event.ctrlKey || event.metaKey;
  // A key that is held down must not decide on one document after another.
  if (event.repeat && (isChord || !"jk+-".includes(event.key))) return;
  if (!isChord && (isTyping || localStorage.getItem("letters") === "off")) return;
  const shortcut = shortcuts.get(isChord ? `Ctrl+${event.key}` : event.key.replace(/^[1-9]$/, "1–9"));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run(event.key);
});
