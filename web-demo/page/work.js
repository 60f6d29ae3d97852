// A person's documents, each with its record, and their own specs. The browser keeps them. A sample becomes one of
// them once it is changed.

import { Kept, keptFiles, newName } from "../components/kept.js";

/**
 * @typedef {object} Work
 * @property {string} [id] Undefined for a sample as it comes.
 * @property {string} name
 * @property {boolean} [hasFile]
 * @property {string} [text] In place of what the file says.
 * @property {string} spec Its name.
 * @property {string} record
 * @property {boolean} [partial]
 * @property {string} [locale]
 */

/** @type {Kept<Work>} */
const works = new Kept("work");
/** @type {Kept<string>} Their texts, by name. */
export const ownSpecs = new Kept("spec");

export const allWork = () => works.entries().map(([, work]) => work);

/** What this tab showed before it was reloaded. */
export const lastWork = () => works.get(sessionStorage.getItem("work") ?? "");

/** @param {Work} work */
export const noteShown = ({ id = "" }) => sessionStorage.setItem("work", id);

/**
 * @param {Work} work
 * @param {File} [file]
 */
export function keepWork(work, file) {
  work.id ??= newName();
  works.set(work.id, work);
  noteShown(work);
  if (file) keptFiles.set(work.id, file);
}

/** @param {Work} work */
export async function fileOf({ id = "" }) {
  const file = await keptFiles.get(id);
  if (!file) throw new Error("this browser no longer has the file.");
  return file;
}

/** @param {Work} work */
export function removeWork({ id = "" }) {
  works.delete(id);
  keptFiles.delete(id);
}

/**
 * Gives its name.
 * @param {string} text
 */
export function addSpec(text) {
  let name = "your own";
  for (let number = 2; ownSpecs.get(name) !== undefined; number++) name = `your own ${number}`;
  ownSpecs.set(name, text);
  return name;
}
