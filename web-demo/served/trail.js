// Where a reviewer goes from a document. The next one is asked for each time, since colleagues work through the same queue.

import { api } from "./api.js";
import { link } from "./parts.js";

/** @import { Case, Queue, Visit } from "./types.js" */

let list = link("documents");
/** @type {string[]} The documents that were left for the next. */
const passed = [];

/** @param {string} address That of the list of documents, with its filters. */
export const rememberList = (address) => void (list = address);

/** @param {Visit["query"]} query */
export const queueFilter = ({ audit, spec, rule }) => ({ audit, spec, rule });

export class Trail {
  #filter;
  #case;

  /**
   * @param {Case} opened
   * @param {Visit["query"]} query
   */
  constructor(opened, query) {
    this.#filter = queueFilter(query);
    this.#case = opened;
    /** A document that was looked up is no step of a queue. */
    this.isInQueue = query.from !== "documents";
    this.home = this.isInQueue ? link("queue", this.#filter) : list;
  }

  /** The address of the next document that still waits, or else of the list. */
  async next() {
    if (!this.isInQueue) return this.home;
    const { id, cursor } = this.#case;
    const query = { ...this.#filter, after: this.#filter.audit ? id : cursor, limit: 2 };
    /** @type {Queue | undefined} */
    const page = await api("review", { query }).catch(() => undefined);
    const next = page?.items.find((item) => item.id !== id);
    if (next) passed.push(id);
    return next ? link(`review/${next.id}`, this.#filter) : this.home;
  }

  previous() {
    const id = this.isInQueue ? passed.pop() : undefined;
    return id ? link(`review/${id}`, this.#filter) : this.home;
  }
}
