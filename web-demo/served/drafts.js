// Edits that are not saved. Each belongs to one document or one unsent file, and stays until it is saved or discarded.

import { rebase } from "../components/edits.js";
import { Kept } from "../components/kept.js";
import { isSame, parseExact } from "../components/record.js";

/**
 * @typedef {object} Draft
 * @property {string} base The record that the edits were made to, as JSON.
 * @property {string} json
 * @property {Record<string, string>} [reasons] By the action that they were typed for.
 */

/** @type {Kept<Draft>} */
const kept = new Kept("draft");

/** @param {string} id */
export const hasDraft = (id) => kept.get(id) !== undefined;

/**
 * For a typed record whose file has become a stored document.
 * @param {string} from
 * @param {string} to
 */
export function moveDraft(from, to) {
  const [moved, present] = [kept.get(from), kept.get(to)];
  if (!moved) return;
  const json = present
    ? JSON.stringify(rebase({}, parseExact(moved.json), parseExact(present.json)).record)
    : moved.json;
  kept.set(to, { ...moved, base: present?.base ?? moved.base, json });
  kept.delete(from);
}

/** @param {string} id */
export const discardDraft = (id) => kept.delete(id);

export class Edits {
  #id;
  #stored;

  /**
   * @param {string} id
   * @param {string} stored The record as the server has it now.
   */
  constructor(id, stored) {
    this.#id = id;
    this.#stored = stored;
    const { base = stored, json = stored } = kept.get(id) ?? {};
    const merged = base === stored ? undefined : rebase(parseExact(base), parseExact(json), parseExact(stored));
    /** Where the stored record has changed under them too. */
    this.clashes = merged?.clashes ?? [];
    if (merged) this.keep(JSON.stringify(merged.record));
    this.isRebased = merged !== undefined && this.json !== stored;
  }

  get json() {
    return kept.get(this.#id)?.json ?? this.#stored;
  }

  /** @param {string} json */
  keep(json) {
    this.#write(isSame(parseExact(json), parseExact(this.#stored)) ? this.#stored : json, kept.get(this.#id)?.reasons);
  }

  /** @param {string} action */
  reason(action) {
    return kept.get(this.#id)?.reasons?.[action];
  }

  /**
   * @param {string} action
   * @param {string} reason
   */
  keepReason(action, reason) {
    this.#write(this.json, { ...kept.get(this.#id)?.reasons, [action]: reason });
  }

  /**
   * Tells of edits in another tab.
   * @param {() => void} onChange
   * @param {AbortSignal} left
   */
  watch(onChange, left) {
    kept.watch((id) => id === this.#id && kept.get(id)?.base === this.#stored && onChange(), left);
  }

  /**
   * @param {string} json
   * @param {Draft["reasons"]} reasons
   */
  #write(json, reasons = {}) {
    if (json === this.#stored && !Object.values(reasons).some(Boolean)) kept.delete(this.#id);
    else kept.set(this.#id, { base: this.#stored, json, reasons });
  }
}
