// The upload form. A file is read and shown before any call is paid for; then the model extracts its record, or a
// person types it in. The page checks each edit, and the server checks once more.

import { button, el } from "../components/dom.js";
import { parseExact } from "../components/record.js";
import { Workbench } from "../components/workbench.js";
import { api, follow } from "./api.js";
import { openDocument } from "./checker.js";
import { bindKeys, keyHint } from "./keys.js";
import { badge, benchPanels, fileInput, link, sentence } from "./parts.js";
import { reviewer } from "./reviewer.js";

/** @import { Page, Progress, Reading, Visit } from "./types.js" */

const LARGEST_FILE_MIB = 64;

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function uploadPage({ left }) {
  const [{ specs, options }, { extraction }] = await Promise.all([api("specs"), api("health")]);
  return { title: "Upload", content: new Upload(specs, options, extraction !== "no_key", left).element };
}

class Upload {
  /** @type {{ file: File, text: string, isScan: boolean, places: string | null, hidden: string | null } | undefined} */
  #held;
  /** @type {{ close(): void } | undefined} */
  #opened;
  #filesTaken = 0;
  #specs;
  #reading;
  #left;

  #bench = new Workbench({ onEdit: () => this.#problem.replaceChildren() });
  #spec = el("select", { class: "rr-button" });
  #locale = el("input", {
    type: "text",
    placeholder: "e.g. en-GB",
    size: 9,
    spellcheck: "false",
    autocapitalize: "off",
  });
  #name = el("span", { class: "aside" });
  #problem = el("p", { class: "problem", role: "alert" });
  #sent = el("ul", { class: "sent", "aria-label": "Sent documents", "aria-live": "polite" });
  #file = fileInput(true, (files) => this.#take(files));
  #extract = button(
    { class: "rr-button rr-take", hidden: true },
    () => this.#submitHeld(),
    "Extract",
    keyHint("Ctrl ↵"),
  );
  #save = button({ hidden: true }, () => this.#saveRecord().catch(this.#complain), "Save my record");
  #panels = benchPanels(this.#bench, [this.#name]);
  #target = el(
    "div",
    { class: "empty panel drop" },
    el("h2", {}, "Drop a document here"),
    el("p", {}, `A PDF, image, DOCX, XLSX, e-mail, XML, HTML or text file, of up to ${LARGEST_FILE_MIB} MiB.`),
    el("p", {}, "One file is shown first, and you can type its record in yourself. Several are extracted at once."),
  );

  /**
   * @param {{ name: string, json: string }[]} specs
   * @param {Reading} reading
   * @param {boolean} canExtract
   * @param {AbortSignal} left
   */
  constructor(specs, reading, canExtract, left) {
    this.#specs = specs;
    this.#reading = reading;
    this.#left = left;
    this.#spec.append(
      ...specs.map(({ name }) => el("option", { selected: name === localStorage.getItem("spec") }, name)),
    );
    this.#locale.value = reading.locale ?? "";
    this.#panels.hidden = true;
    this.#spec.addEventListener("change", () => {
      localStorage.setItem("spec", this.#spec.value);
      this.#check("{}").catch(this.#complain);
    });
    this.#locale.addEventListener("change", () => this.#check(this.#bench.form.json()).catch(this.#complain));
    addEventListener("dragover", (event) => event.preventDefault(), { signal: left });
    addEventListener("drop", (event) => this.#dropped(event), { signal: left });
    left.addEventListener("abort", () => this.#opened?.close());
    bindKeys(
      { "Ctrl+Enter": ["Extract the document", () => this.#submitHeld()], o: ["Open files", () => this.#file.click()] },
      left,
    );

    const heading = el(
      "div",
      { class: "heading" },
      el("h1", {}, "Upload"),
      el("label", { class: "inline" }, "Spec", this.#spec),
      el("label", { class: "inline" }, "Locale", this.#locale),
      !canExtract &&
        el("p", { class: "aside" }, "The server has no API key, so it cannot extract. Records can be typed in."),
    );
    const actions = el(
      "div",
      { class: "actions" },
      button({}, () => this.#file.click(), "Open files…", keyHint("o")),
      this.#save,
      this.#extract,
    );
    this.element = el(
      "div",
      { class: "work" },
      heading,
      actions,
      this.#problem,
      this.#sent,
      this.#target,
      this.#panels,
      this.#file,
    );
  }

  /** @param {DragEvent} event */
  #dropped(event) {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    this.#take(files);
  }

  /** @param {File[]} files */
  async #take(files) {
    this.#release();
    if (files.length === 1) return this.#show(files[0]).catch(this.#complain);
    for (const file of files) await this.#submit(file);
  }

  #release() {
    this.#held = undefined;
    this.#filesTaken++;
    this.#problem.replaceChildren();
    this.#panels.hidden = this.#extract.hidden = this.#save.hidden = true;
    this.#target.hidden = false;
  }

  /** @param {File} file */
  async #show(file) {
    const turn = this.#filesTaken;
    const read = await api("text", { query: { name: file.name }, body: withinLimit(file) });
    const { text, needs_transcription, unread, places, hidden } = read;
    if (turn !== this.#filesTaken) return;
    this.#held = { file, text, isScan: needs_transcription, places, hidden };
    this.#name.textContent = file.name;
    this.#target.hidden = true;
    this.#panels.hidden = this.#extract.hidden = false;
    this.#save.hidden = needs_transcription;
    await this.#check("{}");
    if (unread.length > 0) throw new Error(`a part of it was not read: ${unread.join(". ")}`);
  }

  /** @param {string} record */
  async #check(record) {
    if (!this.#held) return;
    const { text, isScan, places, hidden } = this.#held;
    const reading = { ...this.#reading, places, hidden, locale: this.#locale.value.trim() || null };
    const { spec, opened } = await openDocument(this.#specs[this.#spec.selectedIndex].json, text, reading);
    this.#opened?.close();
    this.#opened = opened;
    const { form } = this.#bench;
    // Until it is saved, an empty field is one that is yet to be filled in.
    form.partial = true;
    /** @param {string} json */
    const check = (json) => {
      if (isScan) throw new Error("This is a scan. It is transcribed when it is extracted.");
      if (form.partial && json === "{}")
        throw new Error("Have the record extracted, or type it in: each value is checked against the document.");
      return opened.check(json, { partial: form.partial });
    };
    await this.#bench.load({ text, spec, record, check });
  }

  async #saveRecord() {
    if (!this.#held) return;
    const { file, text } = this.#held;
    this.#bench.form.partial = false;
    await this.#bench.recheck();
    if (!this.#bench.isFreeOfErrors) throw new Error("the record has errors, or lacks values: see the findings");
    const by = await reviewer();
    if (!by) return;
    const record = parseExact(this.#bench.form.json());
    const progress = await api("records", { body: { ...this.#choices(file), text, record, by } });
    this.#release();
    this.#sent.prepend(el("li", {}, ...standing(file, progress)));
  }

  async #submitHeld() {
    const held = this.#held;
    if (held && (await this.#submit(held.file)) && held === this.#held) this.#release();
  }

  /**
   * Whether the server has it.
   * @param {File} file
   */
  async #submit(file) {
    const row = el("li", {}, el("span", {}, `Sending ${file.name}`));
    const fail = (/** @type {unknown} */ error) =>
      row.replaceChildren(badge("failed"), el("b", {}, file.name), el("span", { class: "aside" }, sentence(error)));
    this.#sent.prepend(row);
    try {
      const { id } = await api("documents", { query: this.#choices(file), body: withinLimit(file) });
      follow(id, this.#left, (progress) => row.replaceChildren(...standing(file, progress))).catch(fail);
      return true;
    } catch (error) {
      fail(error);
      return false;
    }
  }

  /** @param {File} file */
  #choices({ name }) {
    return { name, spec: this.#spec.value, locale: this.#locale.value.trim() };
  }

  /** @param {unknown} error */
  #complain = (error) => this.#problem.replaceChildren(sentence(error));
}

/** @param {File} file */
function withinLimit(file) {
  if (file.size > LARGEST_FILE_MIB * 2 ** 20)
    throw new Error(`${file.name}: it is larger than ${LARGEST_FILE_MIB} MiB`);
  return file;
}

/**
 * @param {File} file
 * @param {Progress} progress
 */
function standing({ name }, { id, pending, problem, message, result }) {
  return [
    badge(pending ? "pending" : (result?.status ?? "failed")),
    result ? el("a", { href: link(`review/${id}`) }, name) : el("b", {}, name),
    el("span", { class: "aside" }, problem ?? message ?? ""),
  ];
}
