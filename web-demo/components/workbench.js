// Joins the components: each edit is checked, and the document, the form and the findings point at one another.

import { DocumentView } from "./document-view.js";
import { button, el, sentence } from "./dom.js";
import { FindingsList } from "./findings-list.js";
import { FormTools } from "./form-tools.js";
import { choicesFor, isAboutTheUnfilled, keeping } from "./open-findings.js";
import { displayed, fieldName, isFilled, isObject, valueAt } from "./record.js";
import { RecordForm } from "./record-form.js";
import { FeedbackView, VerdictView } from "./verdict-view.js";

/** @import { Finding, FormHelp, Report } from "reread" */
/** @import { ShownFile } from "./document-view.js" */
/** @import { Pointed } from "./marks.js" */
/** @import { Choice } from "./notes.js" */
/** @import { Reading } from "./open-findings.js" */
/** @import { FormSpec } from "./record-form.js" */

/** @typedef {(json: string) => Report | Promise<Report>} Checker */

/** A value in a half-filled form is taken to be finished after so many milliseconds without a keystroke. */
const PAUSE = 900;

/** It has no layout of its own: a page puts each component's `element` where it likes. */
export class Workbench {
  /** @type {Report | null} The report on the record as it stands, with the findings that are shown. */
  report = null;
  /** @type {Report | null} The same, with all of them. */
  wholeReport = null;
  /** @type {string | undefined} The field whose place is highlighted, and which a click in the document fills. */
  current;
  source = new DocumentView({
    onPoint: (pointed) => this.#point(pointed),
    onSelect: (pointed) => this.#offer(pointed),
  });
  form = new RecordForm({
    onChange: (typedInto) => this.#edited(typedInto),
    onFocus: (pointer) => this.follow(pointer),
    onChoose: (pointer, choice) => this.#choose(pointer, choice),
  });
  tools = new FormTools(this.form);
  findings;
  verdict = new VerdictView();
  feedback = new FeedbackView();

  /** @type {Checker | undefined} */
  #check;
  /** @type {Pick<FormHelp, "readValue" | "wordsOn"> | undefined} */
  #help;

  #checksBegun = 0;
  /** @type {{ pointer: string, timer: ReturnType<typeof setTimeout> } | undefined} */
  #typing;
  /** @type {Map<string, string>} The values that the person chose, which are no longer in doubt. */
  #chosen = new Map();
  #options;

  /**
   * @param {object} [options]
   * @param {() => void} [options.onEdit]
   * @param {(report: Report | null) => void} [options.onReport]
   * @param {(pointer: string) => Reading[]} [options.readingsAt] For a page on which a person decides on the record.
   */
  constructor(options = {}) {
    this.#options = options;
    const isForPerson = options.readingsAt !== undefined;
    this.findings = new FindingsList({
      isForPerson,
      isToldElsewhere: ({ field }) => isForPerson && this.form.shows(field),
      onShow: (finding) => this.showFinding(finding),
      onTake: ({ field, candidate }) => this.form.fill(field, candidate ?? ""),
    });
    this.form.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.follow(undefined));
  }

  /** Whether a person may save the record. They are its second reading, so doubts do not stop them. */
  get isFreeOfErrors() {
    return this.report?.verdict === "accept" || this.report?.verdict === "confirm";
  }

  /** Whether nothing has been filled in. A finished record may well hold only an empty list. */
  get isEmpty() {
    const { record, partial } = this.form;
    return isObject(record) && (partial ? !isFilled(record) : Object.keys(record).length === 0);
  }

  /**
   * Replaces the parts that are given, and checks the record.
   * @param {object} parts
   * @param {string} [parts.text]
   * @param {ShownFile[]} [parts.files] They go with the text.
   * @param {FormSpec} [parts.spec]
   * @param {Pick<FormHelp, "readValue" | "wordsOn">} [parts.help] It goes with the spec.
   * @param {string} [parts.record]
   * @param {Checker} [parts.check]
   */
  load({ text, files, spec, help, record, check }) {
    if (spec) {
      this.#help = help;
      this.source.setWords(help?.wordsOn);
    }
    if (record !== undefined) this.form.setRecord(record);
    if (spec) this.form.setSpec(spec, help && ((kind, typed) => this.#help?.readValue({ kind, typed }).values ?? []));
    if (text !== undefined) this.source.setText(text, files);
    this.#check = check ?? this.#check;
    this.current = undefined;
    return this.recheck();
  }

  async recheck() {
    this.tools.update();
    if (!this.#check) return;
    const turn = ++this.#checksBegun;
    try {
      const report = await this.#check(this.form.json());
      // A checker that asks a server may answer out of order.
      if (turn === this.#checksBegun) this.#show(report);
    } catch (error) {
      if (turn === this.#checksBegun) this.showNone(sentence(error));
    }
  }

  /**
   * Withdraws the verdict, so that none stands beside input that it was not given for.
   * @param {string} reason
   */
  showNone(reason) {
    this.#checksBegun++;
    this.verdict.showNone(reason);
    this.#show(null);
  }

  /**
   * Brings a finding's field and places into view. The focus goes to its notes, not into its input.
   * @param {Finding} finding
   */
  showFinding({ field, spans }) {
    this.form.reveal(field, { focus: true });
    this.follow(field);
    if (!this.form.shows(field)) this.source.highlight(spans);
  }

  /**
   * Goes to the next field that is refuted or doubted.
   * @param {-1 | 1} [direction]
   */
  showNextFinding(direction = 1) {
    const open = (this.report?.findings ?? []).filter(({ severity }) => severity !== "warning");
    const firsts = [...Map.groupBy(open, ({ field }) => field).values()].map(([first]) => first);
    const at = firsts.findIndex(({ field }) => field === this.current);
    const next = firsts.at((at < 0 ? Math.min(direction, 0) : at + direction) % firsts.length);
    if (next) this.showFinding(next);
    return next !== undefined;
  }

  /**
   * Takes one of the current field's choices, if it has so many.
   * @param {number} at From 0.
   */
  choose(at) {
    const choice = this.form.fieldAt(this.current ?? "")?.choices[at];
    if (choice && this.current !== undefined) this.#choose(this.current, choice);
    return choice !== undefined;
  }

  /** @param {string | undefined} pointer */
  follow(pointer) {
    this.current = pointer;
    this.form.markCurrent(pointer);
    const own = (pointer !== undefined && this.report?.grounding[pointer]?.spans) || [];
    const named = (this.report?.findings ?? []).filter(({ field }) => field === pointer).flatMap(({ spans }) => spans);
    const rivals = named.filter((rival) => !own.some(({ start, end }) => rival.start < end && start < rival.end));
    this.source.highlight(own, rivals);
    const field = this.#fillable();
    this.source.say(field && this.source.hasWords && `Click printed text to fill “${fieldName(field.input.name)}”.`);
  }

  /** @param {string | undefined} typedInto */
  #edited(typedInto) {
    clearTimeout(this.#typing?.timer);
    const finish = () => {
      this.#typing = undefined;
      if (this.wholeReport) this.#show(this.wholeReport);
    };
    this.#typing =
      typedInto !== undefined && this.form.partial
        ? { pointer: typedInto, timer: setTimeout(finish, PAUSE) }
        : undefined;
    this.#options.onEdit?.();
    return this.recheck();
  }

  /** @param {Report | null} whole */
  #show(whole) {
    const { record, partial } = this.form;
    const isOpen = (/** @type {Finding} */ finding) => {
      if (partial && (finding.field === this.#typing?.pointer || isAboutTheUnfilled(finding, record))) return false;
      if (this.isEmpty) return finding.field === "" && finding.code !== "SCHEMA_VIOLATION";
      return (
        finding.severity !== "doubt" || this.#chosen.get(finding.field) !== displayed(valueAt(record, finding.field))
      );
    };
    const report = whole && keeping(whole, isOpen);
    [this.wholeReport, this.report] = [whole, this.isEmpty ? null : report];
    if (report && this.isEmpty) this.verdict.showNone("The record is empty. Each value is checked as you fill it in.");
    else if (report && (this.#options.readingsAt || partial)) this.verdict.showToPerson(report, partial);
    else if (report) this.verdict.show(report);

    const choicesAt = (/** @type {string} */ pointer) => {
      const own = report?.findings.filter(({ field }) => field === pointer) ?? [];
      return choicesFor(own, valueAt(record, pointer), this.#options.readingsAt?.(pointer));
    };
    const grounded = Object.entries(this.report?.grounding ?? {});
    const shown = grounded.filter(
      ([pointer]) => !partial || (pointer !== this.#typing?.pointer && isFilled(valueAt(record, pointer))),
    );
    // A quote's mark would cover that of the value which it is for.
    const values = grounded.filter(([pointer]) => !this.form.isSelfCheck(pointer));
    this.source.showReport(this.report && { ...this.report, grounding: Object.fromEntries(values) });
    this.form.showReport(this.report && { ...this.report, grounding: Object.fromEntries(shown) }, choicesAt);
    this.findings.show(report?.findings ?? []);
    this.feedback.show(partial ? null : this.report);
    this.follow(this.current);
    this.#options.onReport?.(this.report);
  }

  /**
   * @param {string} pointer
   * @param {Choice} choice
   */
  async #choose(pointer, { text, isPresent }) {
    this.current = pointer;
    if (!isPresent) this.form.fill(pointer, text);
    if (!this.#options.readingsAt) return;
    this.#chosen.set(pointer, displayed(valueAt(this.form.record, pointer)));
    await this.recheck();
    if (this.form.partial) return;
    // The next key is another command, not a part of the value.
    if (!this.showNextFinding()) this.form.reveal(pointer, { focus: true });
  }

  /** The current field, if printed text can go into it. */
  #fillable() {
    const field = this.current === undefined ? undefined : this.form.fieldAt(this.current);
    return this.#help && field?.shape.type !== "choice" ? field : undefined;
  }

  /** @param {Pointed} pointed */
  async #point({ start, end, field: owner }) {
    const field = this.#fillable();
    const read = field && this.#help?.readValue({ kind: field.kind, start, end });
    if (!field) {
      return owner === undefined
        ? this.source.say("Focus a field first, to fill it with a click.")
        : this.form.focus(owner);
    }
    if (!read?.values.length) {
      const other = owner !== undefined && button({}, () => this.form.focus(owner), `Go to “${fieldName(owner)}”`);
      return this.source.say(`“${read?.text}” cannot be read as “${fieldName(field.input.name)}”. `, other);
    }
    const pointer = field.input.name;
    const isSettled = read.values.length === 1;
    this.form.fill(pointer, isSettled ? read.values[0] : read.text, !isSettled);
    await this.recheck();
    const undo = button({}, () => this.form.undo(-1), "Take it back");
    this.source.say(`${fieldName(pointer)}: `, el("b", {}, displayed(valueAt(this.form.record, pointer))), " ", undo);
  }

  /**
   * Text is selected to be copied as well, so a selection fills nothing by itself.
   * @param {Pointed} pointed
   */
  #offer(pointed) {
    const field = this.#fillable();
    if (field)
      this.source.say(
        button({}, () => this.#point(pointed), `Fill “${fieldName(field.input.name)}” with the selection`),
      );
  }
}
