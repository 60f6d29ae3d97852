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
 * @param {Parameters<typeof el>[1]} attributes
 * @param {() => void} onClick
 * @param {...Child} children
 */
export function button(attributes, onClick, ...children) {
  const element = el("button", { type: "button", class: "rr-button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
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
