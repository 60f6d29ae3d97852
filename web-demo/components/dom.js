// Builds elements. Strings always become text nodes, so nothing from a document or a record is ever markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} [attributes] `false` and `undefined` are left out.
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * The second click of a double click is dropped, since the first may have put another button under the pointer.
 * One that is safe to press quickly says so with `data-repeats`.
 * @param {Parameters<typeof el>[1]} attributes
 * @param {() => void} onClick
 * @param {...Child} children
 */
export function button(attributes, onClick, ...children) {
  const element = el("button", { type: "button", class: "rr-button", ...attributes }, ...children);
  element.addEventListener("click", ({ detail }) => (detail < 2 || "repeats" in element.dataset) && onClick());
  return element;
}

/**
 * Text that only a screen reader gets.
 * @param {string} text
 */
export function spoken(text) {
  return el("span", { class: "rr-spoken" }, text);
}

/**
 * Leaves an unchanged element alone, so that a live region does not repeat itself.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

let issuedIds = 0;

export function uniqueId() {
  return `rr-${++issuedIds}`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {unknown} error */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  // A file's name keeps its spelling.
  return text.replace(/^[a-z]+ /, (word) => word[0].toUpperCase() + word.slice(1)).replace(/[^.]$/, "$&.");
}

/**
 * Hands a file to the browser's downloads.
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Buttons of which one is pressed.
 * @template {string} Name
 * @param {string} label
 * @param {Name[]} names
 * @param {(name: Name, at: number) => void} onChoose
 */
export function switcher(label, names, onChoose) {
  const press = (/** @type {number} */ chosen) =>
    buttons.forEach((one, at) => (one.ariaPressed = String(at === chosen)));
  const buttons = names.map((name, at) =>
    button({ class: undefined, title: name, "data-repeats": true }, () => (press(at), onChoose(name, at)), name),
  );
  press(0);
  return { element: el("div", { class: "rr-switch", role: "group", "aria-label": label }, ...buttons), press };
}
