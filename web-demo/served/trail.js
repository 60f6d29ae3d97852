// The part of the queue that a reviewer works through, so that one document leads to the next.

import { api, search } from "./api.js";

/** @import { Queue, Visit } from "./types.js" */

/** @type {Trail | undefined} */
let present;

export class Trail {
  /** @type {string[]} */
  #ids = [];
  /** @type {string | null | undefined} The next page's cursor. Null after the last. */
  #after;
  /** @type {Set<string>} */
  #settled = new Set();

  /** @param {Visit["query"]} query */
  constructor({ audit, spec, rule }) {
    this.filter = { audit, spec, rule };
  }

  /** @param {Visit["query"]} query */
  static start(query) {
    return (present = new Trail(query));
  }

  /** @param {Visit["query"]} query */
  static resume(query) {
    const wanted = new Trail(query);
    return present && search(present.filter) === search(wanted.filter) ? present : (present = wanted);
  }

  /** @returns {Promise<Queue>} */
  async more() {
    /** @type {Queue} */
    const page = await api("review", { query: { ...this.filter, after: this.#after } });
    this.#ids.push(...page.items.map(({ id }) => id));
    this.#after = page.next;
    return page;
  }

  /** @param {string} id */
  settle(id) {
    this.#settled.add(id);
  }

  /**
   * @param {string} id
   * @returns {Promise<string | undefined>}
   */
  async next(id) {
    const found = this.#ids.slice(this.#ids.indexOf(id) + 1).find((other) => !this.#settled.has(other));
    if (found || this.#after === null) return found;
    await this.more();
    return this.next(id);
  }

  /** @param {string} id */
  previous(id) {
    return this.#ids[this.#ids.indexOf(id) - 1];
  }
}
