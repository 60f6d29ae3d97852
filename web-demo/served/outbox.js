// Files on their way to the server. Each is kept in the browser, with the spec that it was given, until the server has
// it. Sending goes on whatever page is shown, and after a reload.

import { sentence } from "../components/dom.js";
import { Kept, keptFiles, newName } from "../components/kept.js";
import { ApiError, api } from "./api.js";
import { discardDraft, moveDraft } from "./drafts.js";

/**
 * @typedef {object} Unsent
 * @property {string} name
 * @property {string} spec
 * @property {string} locale
 * @property {"held" | "queued" | "forced"} state A held file waits for its person. A forced one is sent whatever its kind.
 * @property {string} [problem]
 * @property {boolean} [isWrongKind]
 */

export const LARGEST_FILE_MIB = 64;
const RETRY = 4000;
const SENT_LISTED = 200;

/** @type {Kept<Unsent>} */
const unsent = new Kept("unsent");
/** Fires `change`. */
export const outbox = new EventTarget();
/** @type {string | undefined} */
let sending;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

const changed = () => outbox.dispatchEvent(new Event("change"));
unsent.watch(changed);
addEventListener("token", sendOutbox);

export const unsentFiles = () => unsent.entries().map(([id, file]) => ({ ...file, id, isSending: id === sending }));

/** @returns {{ id: string, name: string }[]} What this tab has sent, the latest first. */
export const sentFiles = () => JSON.parse(sessionStorage.getItem("sent") ?? "[]");

/**
 * Gives their ids.
 * @param {File[]} files
 * @param {Pick<Unsent, "spec" | "locale" | "state">} choices
 */
export async function addFiles(files, choices) {
  const ids = files.map(newName);
  const copying = files.map((file, at) => {
    const isTooLarge = file.size > LARGEST_FILE_MIB * 2 ** 20;
    const refusal = isTooLarge && {
      state: /** @type {const} */ ("held"),
      problem: `It is larger than ${LARGEST_FILE_MIB} MiB.`,
    };
    unsent.set(ids[at], { ...choices, name: file.name, ...refusal });
    return isTooLarge ? undefined : keptFiles.set(ids[at], file);
  });
  changed();
  // A file that a reload loses before it is kept must not have been sent.
  await Promise.all(copying);
  sendOutbox();
  return ids;
}

/**
 * @param {string} id
 * @param {Partial<Unsent>} changes
 */
export function updateFile(id, changes) {
  const file = unsent.get(id);
  if (file) unsent.set(id, { ...file, problem: undefined, isWrongKind: undefined, ...changes });
  changed();
  if (changes.state && changes.state !== "held") sendOutbox();
}

/** @param {string} id */
export async function fileOf(id) {
  const file = await keptFiles.get(id);
  if (!file)
    throw new ApiError(410, {
      error: unsent.get(id)?.problem ?? "this browser no longer has the file: choose it again",
    });
  return file;
}

/**
 * @param {string} id
 * @param {string} [documentId] That under which the server has it now. Any typed record goes along.
 */
export function removeFile(id, documentId) {
  const name = unsent.get(id)?.name;
  if (documentId && name) {
    const others = sentFiles().filter((other) => other.id !== documentId || other.name !== name);
    sessionStorage.setItem("sent", JSON.stringify([{ id: documentId, name }, ...others].slice(0, SENT_LISTED)));
    moveDraft(id, documentId);
  }
  discardDraft(id);
  unsent.delete(id);
  keptFiles.delete(id);
  changed();
}

export async function sendOutbox() {
  clearTimeout(retry);
  const next = unsentFiles().find(({ state }) => state !== "held");
  if (!next || sending) return;
  const { id, name, spec, locale, state } = next;
  sending = id;
  changed();
  try {
    const query = { name, spec, locale, check_kind: state !== "forced" };
    const { id: documentId } = await api("documents", { query, body: await fileOf(id), isInBackground: true });
    removeFile(id, documentId);
  } catch (error) {
    const isRefused = error instanceof ApiError && error.status !== 401 && error.status !== 408;
    if (!isRefused) {
      retry = setTimeout(sendOutbox, RETRY);
      return updateFile(id, { problem: `${sentence(error)} It is tried again.` });
    }
    updateFile(id, { state: "held", problem: sentence(error), isWrongKind: error.report !== undefined });
  } finally {
    sending = undefined;
    changed();
  }
  sendOutbox();
}
