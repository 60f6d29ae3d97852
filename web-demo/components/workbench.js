// Joins the components: each edit is checked, and the source, the form and the findings point at one another.

import { FindingsList } from "./findings-list.js";
import { RecordForm } from "./record-form.js";
import { SourceView } from "./source-view.js";
import { FeedbackView, VerdictView } from "./verdict-view.js";

/** @import { Finding, Report, SpecInfo } from "reread" */

/** @typedef {(json: string) => Report | Promise<Report>} Checker */

/** It has no layout of its own: a page puts each component's `element` where it likes. */
export class Workbench {
  /** @type {Report | null} The report on the record as it stands. */
  report = null;
  source = new SourceView({ onPick: (field) => this.form.focus(field) });
  form = new RecordForm({ onChange: () => this.#edited(), onFocus: (pointer) => this.#follow(pointer) });
  findings = new FindingsList({ onShow: (finding) => this.showFinding(finding), onTake: this.form.take });
  verdict = new VerdictView();
  feedback = new FeedbackView();

  /** @type {Checker | undefined} */
  #check;
  /** @type {string | undefined} The field whose place is highlighted. */
  #followed;
  #checksBegun = 0;
  #onEdit;
  #onReport;

  /** @param {{ onEdit?: () => void, onReport?: (report: Report | null) => void }} [options] */
  constructor({ onEdit, onReport } = {}) {
    this.#onEdit = onEdit;
    this.#onReport = onReport;
  }

  /** Whether a person may save the record. They are its second reading, so doubts do not stop them. */
  get isFreeOfErrors() {
    return this.report?.verdict === "accept" || this.report?.verdict === "confirm";
  }

  /**
   * Replaces the parts that are given, and checks the record.
   * @param {{ text?: string, spec?: Pick<SpecInfo, "schema" | "fields">, record?: string, check?: Checker }} parts
   */
  load({ text, spec, record, check }) {
    if (record !== undefined) this.form.setRecord(record);
    if (spec) this.form.setSpec(spec);
    if (text !== undefined) this.source.setText(text);
    this.#check = check ?? this.#check;
    this.#followed = undefined;
    return this.recheck();
  }

  async recheck() {
    if (!this.#check) return;
    const turn = ++this.#checksBegun;
    try {
      const report = await this.#check(this.form.json());
      // A checker that asks a server may answer out of order.
      if (turn === this.#checksBegun) this.#show(report);
    } catch (error) {
      if (turn === this.#checksBegun) this.showNone(error instanceof Error ? error.message : String(error));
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
   * Focuses a finding's field, and highlights the places that it names.
   * @param {Finding} finding
   */
  showFinding({ field, spans }) {
    this.form.focus(field);
    if (spans.length > 0) this.source.highlight(spans);
  }

  #edited() {
    this.#onEdit?.();
    this.recheck();
  }

  /** @param {Report | null} report */
  #show(report) {
    this.report = report;
    if (report) this.verdict.show(report);
    this.source.showReport(report);
    this.form.showReport(report);
    this.findings.show(report?.findings ?? []);
    this.feedback.show(report);
    this.#follow(this.#followed);
    this.#onReport?.(report);
  }

  /** @param {string | undefined} pointer */
  #follow(pointer) {
    this.#followed = pointer;
    if (pointer === undefined || !this.report) return this.source.highlight([]);
    const { findings, grounding } = this.report;
    const faulted = findings.filter(({ field }) => field === pointer).flatMap(({ spans }) => spans);
    this.source.highlight([...faulted, ...(grounding[pointer]?.spans ?? [])]);
  }
}
