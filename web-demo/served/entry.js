// One file that is not sent yet. The model extracts its record, or a person types it in.

import { ask, showDialog } from "../components/dialog.js";
import { button, el } from "../components/dom.js";
import { Workbench } from "../components/workbench.js";
import { ApiError, NoAnswer, api, send } from "./api.js";
import { openDocument } from "./checker.js";
import { desk, shownFiles } from "./desk.js";
import { Edits, discardDraft } from "./drafts.js";
import { bindKeys, keyHint } from "./keys.js";
import { fileOf, removeFile, updateFile } from "./outbox.js";
import { complaint, link, notify } from "./parts.js";
import { reviewer } from "./reviewer.js";
import { dropFile } from "./sent.js";

/** @import { FileText, Page, SpecList } from "./types.js" */

/**
 * @typedef {object} Form What the upload form lends.
 * @property {HTMLElement} heading
 * @property {HTMLElement} open
 * @property {HTMLSelectElement} spec
 * @property {HTMLInputElement} locale
 * @property {SpecList} list
 * @property {boolean} canExtract
 */

/**
 * @param {string} id In the outbox.
 * @param {Form} form
 * @param {AbortSignal} left
 * @returns {Promise<Page>}
 */
export async function entryPage(id, form, left) {
  try {
    const file = await fileOf(id);
    return await new Entry(id, file, await readFile(file), form, left).page();
  } catch (error) {
    if (!(error instanceof ApiError) || error.status === 401) throw error;
    updateFile(id, { problem: complaint(error).join("") });
    location.replace(link("upload"));
    return { title: "Upload", content: el("div") };
  }
}

/**
 * @param {File} file
 * @returns {Promise<FileText>}
 */
const readFile = (file) => api("text", { query: { name: file.name, preview: true }, body: file });

class Entry {
  #id;
  #file;
  #read;
  #form;
  #left;
  #edits;
  #files;
  #isBusy = false;
  #loads = 0;
  #bench = new Workbench({ onEdit: () => this.#edited(), onReport: () => this.#offerActions(), readingsAt: () => [] });
  #problem = el("p", { class: "problem", role: "alert" });
  #extract = button({}, () => this.#act(() => this.#send()), "Extract");
  #save = button({}, () => this.#act(() => this.#saveRecord(false)), "Save my record");
  #approve = button({ hidden: true }, () => this.#act(() => this.#saveRecord(true)), "Save it anyway…");
  #hint = keyHint("Ctrl ↵");

  /**
   * @param {string} id
   * @param {File} file
   * @param {FileText} read
   * @param {Form} form
   * @param {AbortSignal} left
   */
  constructor(id, file, read, form, left) {
    this.#id = id;
    this.#file = file;
    this.#read = read;
    this.#form = form;
    this.#left = left;
    this.#edits = new Edits(id, "{}");
    this.#files = shownFiles(read.files, `previews/${read.preview}/page`, (path, request) =>
      this.#withPreview(() => send(path, request)),
    );
  }

  /** @returns {Promise<Page>} */
  async page() {
    const [bench, { heading, open, spec, locale }] = [this.#bench, this.#form];
    bench.tools.name = this.#file.name;
    // Until it is saved, an empty field is one that is yet to be filled in.
    bench.form.partial = true;
    bench.load({ text: this.#read.text, files: this.#files });
    await this.#load();
    if (this.#edits.json !== "{}") bench.form.edit(this.#edits.json);
    this.#edits.watch(() => bench.form.edit(this.#edits.json, "another tab"), this.#left);
    for (const control of [spec, locale]) control.addEventListener("change", () => this.#load());
    bindKeys({ "Ctrl+Enter": ["Save the typed record, or else extract one", () => this.#primary.click()] }, this.#left);

    const { unread, needs_transcription } = this.#read;
    const notes = [
      needs_transcription &&
        "This is a scan. Extracting transcribes it. Until then, what you type cannot be checked against it.",
      unread.length > 0 && `A part of it was not read: ${unread.join(". ")}.`,
    ];
    const above = notes.map((note) => note && el("p", { class: "problem", "data-kind": "note" }, note));
    const remove = button({}, async () => (await dropFile(this.#id, this.#file.name)) && this.#leave(), "Remove");
    const actions = el("div", { class: "actions" }, open, remove, this.#approve, this.#save, this.#extract);
    return {
      title: this.#file.name,
      content: el(
        "div",
        { class: "work" },
        heading,
        actions,
        this.#problem,
        desk(bench, this.#left, { above }).element,
      ),
    };
  }

  get #choices() {
    return { spec: this.#form.spec.value, locale: this.#form.locale.value.trim() };
  }

  get #primary() {
    return this.#bench.isEmpty && this.#form.canExtract ? this.#extract : this.#save;
  }

  /** The record stays as it is. What another spec has no field for is shown as such. */
  async #load() {
    const [turn, { list, spec: select }] = [++this.#loads, this.#form];
    const { text, places, hidden } = this.#read;
    updateFile(this.#id, this.#choices);
    this.#problem.replaceChildren();
    try {
      const reading = { ...list.options, places, hidden, locale: this.#choices.locale || null };
      const { spec, help, check } = await openDocument(
        list.specs[select.selectedIndex].json,
        text,
        reading,
        this.#left,
      );
      const { form } = this.#bench;
      const unchecked = { verdict: /** @type {const} */ ("confirm"), findings: [], grounding: {}, feedback: null };
      const isUnread = () => form.partial && text.trim() === "";
      if (turn === this.#loads)
        await this.#bench.load({
          spec,
          help,
          check: (json) => (isUnread() ? unchecked : check(json, { partial: form.partial })),
        });
    } catch (error) {
      this.#problem.replaceChildren(...complaint(error));
    }
  }

  #edited() {
    this.#edits.keep(this.#bench.form.json());
    this.#problem.replaceChildren();
  }

  #offerActions() {
    const { form, isEmpty, isFreeOfErrors } = this.#bench;
    this.#extract.hidden = !this.#form.canExtract;
    this.#approve.hidden = form.partial || isEmpty || isFreeOfErrors;
    for (const one of [this.#extract, this.#save, this.#approve]) {
      one.classList.toggle("rr-take", one === this.#primary);
      one.ariaDisabled = String(this.#isBusy || (one === this.#save && isEmpty));
    }
    this.#primary.append(this.#hint);
  }

  /** @param {() => Promise<void>} action */
  async #act(action) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#offerActions();
    await action().catch((error) => this.#problem.replaceChildren(...complaint(error)));
    this.#isBusy = false;
    this.#offerActions();
  }

  async #send() {
    const wrongKind = this.#bench.wholeReport?.findings.find(
      ({ rule, code }) => rule === "document_kind" && code !== "ILLEGIBLE",
    );
    if (
      wrongKind &&
      !(await showDialog("Extract it under this spec?", [el("p", {}, wrongKind.message)], "Extract anyway"))
    )
      return;
    updateFile(this.#id, { ...this.#choices, state: wrongKind ? "forced" : "queued" });
    this.#leave();
  }

  /** @param {boolean} inSpiteOfErrors */
  async #saveRecord(inSpiteOfErrors) {
    const bench = this.#bench;
    if (bench.isEmpty) throw new Error("the record is empty");
    bench.form.partial = false;
    await bench.recheck();
    if (!bench.isFreeOfErrors && !inSpiteOfErrors) {
      bench.showNextFinding();
      throw new Error("the record has errors, or lacks values that the document gives");
    }
    const by = await reviewer();
    const onInput = (/** @type {string} */ typed) => this.#edits.keepReason("approve", typed);
    const question = {
      title: "Save in spite of the findings",
      label: "Reason",
      action: "Save",
      value: this.#edits.reason("approve"),
      onInput,
    };
    const reason = by && inSpiteOfErrors ? await ask(question) : undefined;
    if (!by || reason === null || this.#left.aborted) return;

    const body = {
      ...this.#choices,
      name: this.#file.name,
      preview: this.#read.preview,
      record: bench.form.record,
      by,
      reason,
    };
    try {
      const { id } = await this.#withPreview(() => api("records", { body }));
      discardDraft(this.#id);
      removeFile(this.#id, id);
      this.#leave();
    } catch (error) {
      if (error instanceof NoAnswer)
        throw new Error(
          "no answer came, so it is not known whether the record was saved. Saving it again does no harm",
          { cause: error },
        );
      if (!(error instanceof ApiError && error.documentId)) throw error;
      // The work goes on at the stored document, with the typed record as its unsaved edits.
      const { result, pending } = await api(`documents/${error.documentId}`);
      removeFile(this.#id, error.documentId);
      notify(
        error.status === 409
          ? `${this.#file.name} is stored already. What you typed is kept with it.`
          : String(complaint(error)[0]),
      );
      this.#leave(result && !pending ? link(`review/${error.documentId}`, { from: "documents" }) : undefined);
    }
  }

  /**
   * The server forgets a preview when it restarts, or after a while.
   * @template T
   * @param {() => Promise<T>} request
   */
  async #withPreview(request) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 410)) throw error;
      await readFile(this.#file);
      return request();
    }
  }

  #leave(address = link("upload")) {
    if (!this.#left.aborted) location.replace(address);
  }
}
