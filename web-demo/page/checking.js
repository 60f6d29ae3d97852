// Checks records against whatever document and spec are shown, as each of the two arrives.

import { createValidator } from "reread";
import { specFromText } from "./spec-text.js";
import { ownSpecs } from "./work.js";

/** @import { LaidOut, OpenDocument, Validator } from "reread" */
/** @import { Workbench } from "../components/workbench.js" */

export const messageOf = (/** @type {unknown} */ error) => (error instanceof Error ? error.message : String(error));

export class Checking {
  /** @type {Validator | Error} */
  #validator = new Error("The spec is loading.");
  /** @type {string | LaidOut | Error} */
  #document = "";
  /** @type {OpenDocument | undefined} */
  #opened;
  #specsBegun = 0;
  #opens = 0;
  #bench;
  #options;
  #onTimed;

  /**
   * @param {Workbench} bench
   * @param {() => { partial: boolean, locale: string | null }} options
   * @param {(milliseconds: number) => void} onTimed Hears of each check but the first, which reads the document.
   */
  constructor(bench, options, onTimed) {
    this.#bench = bench;
    this.#options = options;
    this.#onTimed = onTimed;
  }

  /** @param {string} name A built-in spec's, or that of one of the person's own. */
  async setSpec(name) {
    const [turn, own] = [++this.#specsBegun, ownSpecs.get(name)];
    const loaded = await Promise.resolve(own === undefined ? name : specFromText(own))
      .then(createValidator)
      .catch((error) => new Error(`The spec cannot be used: ${messageOf(error)}`));
    if (turn !== this.#specsBegun) return;
    this.#validator = loaded;
    await this.#reopen();
  }

  /** @param {string | LaidOut | Error} document An error says why it has no text. */
  setDocument(document) {
    this.#document = document;
    return this.#reopen();
  }

  /**
   * The record with what it leaves out written as null, and its self-check fields filled in.
   * @param {string} json
   */
  async completed(json) {
    return (await this.#opened?.form())?.tidy(json).record ?? json;
  }

  async #reopen() {
    const [turn, validator, document] = [++this.#opens, this.#validator, this.#document];
    const before = this.#opened;
    try {
      if (validator instanceof Error) throw validator;
      const opened = validator.open(document instanceof Error ? "" : document);
      const help = await opened.form();
      if (turn !== this.#opens) return opened.close();
      this.#opened = opened;
      let isRead = false;
      const check = (/** @type {string} */ json) => {
        if (document instanceof Error) throw document;
        if (opened.text.trim() === "") throw new Error("Drop, paste or type a document.");
        const [start, report] = [performance.now(), opened.check(json, this.#options())];
        if (isRead) this.#onTimed(performance.now() - start);
        isRead = true;
        return report;
      };
      const readValue = (/** @type {import("reread").GivenValue} */ given) => {
        const locale = this.#bench.wholeReport ? this.#options().locale : null;
        return help.readValue({ ...given, locale });
      };
      await this.#bench.load({ spec: validator.info, help: { ...help, readValue }, check });
      before?.close();
    } catch (error) {
      if (turn === this.#opens) await this.#bench.load({ check: () => Promise.reject(error) });
    }
  }
}
