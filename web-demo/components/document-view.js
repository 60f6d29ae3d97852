// Shows a document: each of its files as pages or as text, with the places that a report points at.

import { button, el, switcher } from "./dom.js";
import { marksOf } from "./marks.js";
import { PageView } from "./page-view.js";
import { SourceView } from "./source-view.js";

/** @import { FormHelp, Report, Span } from "reread" */
/** @import { Child } from "./dom.js" */
/** @import { Mark, Pointed } from "./marks.js" */

/**
 * @typedef {object} ShownFile
 * @property {string} name
 * @property {number} start Of its text, in that of the document.
 * @property {number} pages 0 if it has only text.
 * @property {import("./sheet.js").Draw} draw
 */

export class DocumentView {
  pages;
  /** @type {FormHelp["wordsOn"] | undefined} */
  #wordsOn;
  /** @type {Map<string, Span[]>} */
  #words = new Map();
  #source;
  #tabs = el("div", { class: "rr-files" });
  #views = switcher("Show as", ["Page", "Text"], (name) => this.#choose(this.#file, name === "Text"));
  #bar = el("div", { class: "rr-viewbar" });
  #places = el("span", { class: "rr-places" });
  #hint = el("span", { role: "status" });

  #text = "";
  #isTextBuilt = false;
  /** @type {ShownFile[]} */
  #files = [];
  #file = 0;
  /** @type {ShownFile | undefined} */
  #paged;
  /** @type {(at: number) => void} */
  #pressTab = () => {};
  #prefersText = false;
  /** @type {Mark[]} */
  #marks = [];
  /** @type {Mark[]} */
  #highlights = [];

  /** @param {{ onPoint?: (pointed: Pointed) => void, onSelect?: (pointed: Pointed) => void }} [options] */
  constructor(options) {
    this.pages = new PageView(options);
    this.#source = new SourceView(options);
    this.#bar.append(this.#tabs, this.#views.element, this.pages.tools);
    const foot = el("p", { class: "rr-viewfoot" }, this.#hint, this.#places);
    this.element = el("div", { class: "rr-document" }, this.#bar, this.pages.element, this.#source.element, foot);
  }

  /**
   * @param {string} text
   * @param {ShownFile[]} [files] Pages that are shown already stay as they are.
   */
  setText(text, files = []) {
    [this.#text, this.#files, this.#isTextBuilt] = [text, files, false];
    [this.#marks, this.#highlights] = [[], []];
    const names = files.map(({ name }) => name.replace(/^.*[\\/]/, ""));
    const { element, press } = switcher("File", names, (_, at) => this.#choose(at, this.#prefersText));
    this.#pressTab = press;
    this.#tabs.replaceChildren(...(files.length > 1 ? [element] : []));
    this.#places.replaceChildren();
    this.#open(0);
  }

  /** @param {FormHelp["wordsOn"] | undefined} wordsOn */
  setWords(wordsOn) {
    this.#wordsOn = wordsOn;
    this.#words.clear();
  }

  /** Whether its printed text can be clicked. */
  get hasWords() {
    return this.pages.element.hidden
      ? this.#text.trim() !== ""
      : this.#wordsOfPage(1).length + this.#boxed(this.#marks).length > 0;
  }

  /** @param {Pick<Report, "findings" | "grounding"> | null} report */
  showReport(report) {
    this.#marks = marksOf(report);
    this.#draw();
  }

  /**
   * Highlights these places and no others, and brings them into view, in whichever file they are.
   * @param {Span[]} spans
   * @param {Span[]} [rivals]
   */
  highlight(spans, rivals = []) {
    /** @type {Mark[]} */
    const marks = [
      ...spans.map((span) => ({ ...span, kind: /** @type {const} */ ("value") })),
      ...rivals.map((span) => ({ ...span, kind: /** @type {const} */ ("rival") })),
    ];
    this.#highlights = marks;
    this.#reveal(marks);
  }

  /** @param {...Child} content What to say below the document. */
  say(...content) {
    this.#hint.replaceChildren(el("span", {}, ...content));
  }

  toggleText() {
    this.#choose(this.#file, !this.#prefersText);
  }

  /**
   * @param {number} file
   * @param {boolean} prefersText
   */
  #choose(file, prefersText) {
    this.#prefersText = prefersText;
    this.#open(file);
    const here = this.#highlights.filter((mark) => this.#fileOf(mark) === file);
    const start = this.#files[file]?.start ?? 0;
    if (here.length > 0) this.#reveal(here);
    else if (this.pages.element.hidden) this.#source.reveal([{ start, end: start }]);
  }

  /** @param {number} at */
  #open(at) {
    const file = this.#files[at];
    const [hasPages, isPaged] = [file?.pages > 0, file?.pages > 0 && !this.#prefersText];
    this.#file = at;
    this.#pressTab(at);
    this.#views.press(isPaged ? 0 : 1);
    this.#views.element.hidden = !hasPages;
    this.#bar.hidden = !hasPages && this.#files.length < 2;
    this.pages.element.hidden = this.pages.tools.hidden = !isPaged;
    this.#source.element.hidden = isPaged;
    if (isPaged && file !== this.#paged) {
      this.#paged = file;
      this.pages.setFile(file.pages, file.draw, (page) => this.#wordsOfPage(page));
    }
    if (!isPaged && !this.#isTextBuilt) this.#source.setText(this.#text, this.#files);
    this.#isTextBuilt ||= !isPaged;
    this.#draw();
  }

  #draw() {
    const all = [...this.#marks, ...this.#highlights];
    if (this.pages.element.hidden) this.#source.show(all);
    else this.pages.show(this.#boxed(all));
  }

  /** @param {Mark[]} marks The first is shown in any case. */
  #reveal(marks) {
    this.#open(marks.length > 0 ? this.#fileOf(marks[0]) : this.#file);
    const boxes = this.#boxed(marks).map(({ box }) => box);
    if (this.pages.element.hidden) this.#source.reveal(marks);
    else this.pages.reveal(boxes);

    // A transcription has no boxes, and a rival may be pages away.
    const isUnboxed = marks.length > 0 && !this.pages.element.hidden && !marks[0].boxes?.length;
    const isFar = (/** @type {Mark} */ mark) =>
      Math.abs(mark.line - marks[0].line) > 12 || this.#fileOf(mark) !== this.#file;
    const others = this.#highlights.filter(isFar).slice(0, 3);
    this.#places.replaceChildren(
      ...(isUnboxed ? [el("q", {}, this.#lineOf(marks[0]))] : []),
      ...others.map((mark) =>
        button({}, () => this.#reveal([mark]), mark.kind === "value" ? "Value, " : "Rival, ", this.#placeName(mark)),
      ),
    );
  }

  /** @param {Mark} mark */
  #placeName(mark) {
    const [file, page] = [this.#fileOf(mark), mark.boxes?.[0]?.page];
    if (file !== this.#file) return this.#files[file].name.replace(/^.*[\\/]/, "");
    return page && page !== this.#highlights[0].boxes?.[0]?.page ? `page ${page}` : `line ${mark.line}`;
  }

  /** @param {Span} span */
  #lineOf({ start, end }) {
    const [before, after] = [this.#text.slice(Math.max(start - 120, 0), start), this.#text.slice(end, end + 40)];
    return (before.replace(/^.*\n/s, "") + this.#text.slice(start, end) + after.replace(/\n.*$/s, ""))
      .replace(/\s+/g, " ")
      .trim();
  }

  /** @param {Span} span */
  #fileOf({ start }) {
    return Math.max(
      this.#files.findLastIndex((file) => file.start <= start),
      0,
    );
  }

  /** @param {Mark[]} marks */
  #boxed(marks) {
    const all = marks.flatMap((mark) => (mark.boxes ?? []).map((box) => ({ mark, box })));
    return all.filter(({ box }) => (box.attachment ?? 0) === this.#file);
  }

  /** @param {number} page */
  #wordsOfPage(page) {
    const key = `${this.#file} ${page}`;
    const words = this.#words.get(key) ?? this.#wordsOn?.(page, this.#file) ?? [];
    this.#words.set(key, words);
    return words;
  }
}
