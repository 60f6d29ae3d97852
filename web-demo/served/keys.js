// Keyboard shortcuts of the present page, and the dialog that lists them.

import { el } from "../components/dom.js";
import { showDialog } from "../components/dialog.js";

/** They only move about. Any other key may be the start of a value, and is a command only if it stands alone. */
const AT_ONCE = "jkfFev+-[]/?";
/** So many milliseconds show that it does. */
const ALONE = 300;

/** @type {Map<string, { label: string, run: (key: string) => unknown }>} */
const shortcuts = new Map();
/** @typedef {{ isReady: () => boolean, begin: (text: string) => void }} Typist */
/** @type {Typist | undefined} */
let typist;
/** @type {{ key: string, timer: ReturnType<typeof setTimeout> } | undefined} */
let held;

/**
 * @param {Record<string, [label: string, run: (key: string) => unknown]>} keys By `event.key`, or "Ctrl+Enter" or "1–9".
 *   One that gives false had nothing to do, and its key is text.
 * @param {AbortSignal} [left] Ends them.
 */
export function bindKeys(keys, left) {
  if (left?.aborted) return;
  for (const [key, [label, run]] of Object.entries(keys)) {
    shortcuts.set(key, { label, run });
    left?.addEventListener("abort", () => shortcuts.delete(key));
  }
}

/**
 * Takes what is typed outside any input and is no command.
 * @param {Typist} field
 * @param {AbortSignal} left
 */
export function bindTyping(field, left) {
  if (left.aborted) return;
  typist = field;
  left.addEventListener("abort", () => ((typist = undefined), release()));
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
    el(
      "p",
      {},
      "Letters work outside inputs, one at a time. Other typing goes into the marked field. Escape leaves an input.",
    ),
    el("dl", { class: "keys" }, ...rows),
    el("label", { class: "inline" }, enabled, "Use single letters as shortcuts"),
  ]);
}

/** Gives the key that was held back, if any. */
function release() {
  const { key = "", timer } = held ?? {};
  clearTimeout(timer);
  held = undefined;
  return key;
}

/** @param {string} key */
function shortcutOf(key) {
  return localStorage.getItem("letters") === "off" ? undefined : shortcuts.get(key.replace(/^[1-9]$/, "1–9"));
}

function runHeld() {
  const key = release();
  if (key && shortcutOf(key)?.run(key) === false) typist?.begin(key);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether it was taken.
 */
function onCharacter({ key }) {
  const shortcut = shortcutOf(key);
  if (!typist?.isReady() || (!held && AT_ONCE.includes(key) && shortcut)) {
    shortcut?.run(key);
    return Boolean(shortcut);
  }
  if (!held && key === " ") return false;
  if (shortcut && !held) held = { key, timer: setTimeout(runHeld, ALONE) };
  else typist.begin(release() + key);
  return true;
}

addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]") || event.altKey || event.isComposing || event.key === "Shift") return;
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (isTyping && event.key === "Escape") return document.querySelector("main")?.focus({ preventScroll: true });
  const isChord = event.ctrlKey || event.metaKey;
  // A key that is held down must not decide on one document after another.
  if (event.repeat && (isChord || !"jk+-".includes(event.key))) return;
  if (!isChord && event.key.length === 1) {
    if (!isTyping && onCharacter(event)) event.preventDefault();
    return;
  }
  const wasHeld = held !== undefined;
  runHeld();
  const shortcut = isChord ? shortcuts.get(`Ctrl+${event.key}`) : isTyping ? undefined : shortcutOf(event.key);
  // Nor must Enter answer a question that nobody has seen yet.
  if (shortcut || (wasHeld && event.key === "Enter")) event.preventDefault();
  shortcut?.run(event.key);
});
addEventListener("pointerdown", release);
