// One document under review: its source, its record in a form that is checked on each edit, and the decision.

import { button, el } from "../components/dom.js";
import { parseExact } from "../components/record.js";
import { Workbench } from "../components/workbench.js";
import { ApiError, api, follow, send } from "./api.js";
import { openDocument } from "./checker.js";
import { ask, showDialog } from "./dialog.js";
import { isRuling, originalButton, past } from "./history.js";
import { bindKeys, keyHint } from "./keys.js";
import { badge, benchPanels, fileInput, gravest, link, notify, reload, sentence } from "./parts.js";
import { remarkList } from "./remarks.js";
import { reviewer } from "./reviewer.js";
import { withWhatIsSettled } from "./settled.js";
import { Trail } from "./trail.js";

/** @import { Case, Page, Visit } from "./types.js" */

/** @type {Map<string, { version: number, json: string }>} Edits that are not saved, by document. */
const drafts = new Map();
addEventListener("beforeunload", (event) => drafts.size > 0 && event.preventDefault());

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function reviewPage({ id, query, left }) {
  const json = await (await send(`review/${id}`)).text();
  // Records keep their digits, and all else is read as usual.
  const { record, history } = parseExact(json);
  return new Review({ ...JSON.parse(json), record }, Trail.resume(query), left).page(history);
}

class Review {
  #case;
  #trail;
  #left;
  #stored;
  #isBusy = false;
  #findingAt = -1;
  #bench = new Workbench({ onEdit: () => this.#keepDraft(), onReport: () => this.#offerActions() });
  #problem = el("p", { class: "problem", role: "alert" });
  #file = fileInput(false, ([file]) => this.#attach(file));
  #save = button({ class: "rr-button rr-take" }, () => this.#accept(), "Save correction", keyHint("Ctrl ↵"));
  #confirm = button({ class: "rr-button rr-take" }, () => this.#accept(), "It is right", keyHint("Ctrl ↵"));

  /**
   * @param {Case} opened
   * @param {Trail} trail
   * @param {AbortSignal} left
   */
  constructor(opened, trail, left) {
    this.#case = opened;
    this.#trail = trail;
    this.#left = left;
    this.#stored = JSON.stringify(opened.record ?? {});
  }

  /**
   * @param {Case["history"]} exactHistory
   * @returns {Promise<Page>}
   */
  async page(exactHistory) {
    const { id, path, text, spec_json, options, version, pending } = this.#case;
    const { spec, opened } = await openDocument(spec_json, text, options);
    this.#left.addEventListener("abort", () => opened.close());
    if (drafts.get(id)?.version !== version) drafts.delete(id);
    await this.#bench.load({
      text,
      spec,
      record: drafts.get(id)?.json ?? this.#stored,
      check: (json) => withWhatIsSettled(opened.check(json), parseExact(json), this.#case),
    });

    const remarks = spec.source === "diff" && (await remarkList(id, (error) => this.#complain(error)));
    const records = exactHistory.map(({ record }) => record);
    const panels = benchPanels(
      this.#bench,
      [originalButton(this.#case, (error) => this.#complain(error))],
      remarks,
      ...past(this.#case, records, {
        startFrom: (record) => this.#startFrom(record),
        detach: (name) => this.#detach(name),
      }),
    );
    if (pending) this.#awaitRun();
    this.#bindKeys();
    const content = el("div", { class: "work" }, this.#heading(), this.#actions(), this.#problem, panels, this.#file);
    return { title: path, content, shown: () => this.#pointAtGravest() };
  }

  #heading() {
    const { path, spec, status, in_audit, pending, message, decisions } = this.#case;
    const last = decisions.findLast(isRuling);
    const isSettled = status === "accepted" || status === "rejected";
    const why = in_audit
      ? "Drawn at random from the accepted records. Compare every value with the document."
      : isSettled
        ? last && `Decided by ${last.by}.`
        : message;
    const state = badge(pending ? "pending" : in_audit ? "audit" : status);
    return el(
      "div",
      { class: "heading" },
      el("h1", {}, path),
      state,
      el("p", { class: "aside" }, [spec, why].filter(Boolean).join(" · ")),
    );
  }

  #actions() {
    const actions = [
      this.#case.status === "failed" && button({}, () => this.#runAgain(), "Run again"),
      button({}, () => this.#file.click(), "Attach…", keyHint("t")),
      button({}, () => this.#reject(), "Reject…", keyHint("r")),
      button({}, () => this.#approve(), "Approve…", keyHint("a")),
      this.#save,
      this.#confirm,
      button({}, () => this.#goOn(), "Skip", keyHint("j")),
    ];
    return el("div", { class: "actions", role: "group", "aria-label": "Decision" }, ...actions);
  }

  #bindKeys() {
    bindKeys(
      {
        k: ["Previous document", () => this.#goTo(this.#trail.previous(this.#case.id))],
        j: ["Next document", () => this.#goOn()],
        t: ["Attach a file, and run the document again", () => this.#file.click()],
        r: ["Reject", () => this.#reject()],
        a: ["Approve with a reason", () => this.#approve()],
        "Ctrl+Enter": ["Save the correction, or confirm a doubted or audited record", () => this.#accept()],
        u: ["Use the printed value of the first finding that has one", () => this.#takeCandidate()],
        f: ["Go to the next finding's field", () => this.#nextFinding()],
      },
      this.#left,
    );
  }

  get #isEdited() {
    return this.#bench.form.json() !== this.#stored;
  }

  get #record() {
    return parseExact(this.#bench.form.json());
  }

  #keepDraft() {
    const { id, version } = this.#case;
    this.#problem.replaceChildren();
    if (this.#isEdited) drafts.set(id, { version, json: this.#bench.form.json() });
    else drafts.delete(id);
  }

  #offerActions() {
    this.#save.hidden = (this.#case.in_audit || this.#case.has_only_doubts) && !this.#isEdited;
    this.#confirm.hidden = !this.#save.hidden;
    // It stays focusable, and says why when it is pressed.
    this.#save.ariaDisabled = String(!this.#isEdited || !this.#bench.isFreeOfErrors);
  }

  #pointAtGravest() {
    const [first] = gravest(this.#bench.report?.findings ?? []);
    const scroller = this.#bench.form.element.parentElement;
    if (!first || !scroller) return;
    this.#bench.form.reveal(first.field, scroller);
    this.#bench.source.highlight(first.spans);
  }

  #nextFinding() {
    const findings = this.#bench.report?.findings ?? [];
    if (findings.length > 0) this.#bench.showFinding(findings[++this.#findingAt % findings.length]);
  }

  #takeCandidate() {
    const finding = this.#bench.report?.findings.find(({ candidate }) => typeof candidate === "string");
    if (!finding) return;
    this.#bench.form.take(finding);
    // The next key is another command, not a part of the value.
    document.querySelector("main")?.focus({ preventScroll: true });
  }

  /** @param {unknown} record */
  async #startFrom(record) {
    await this.#bench.load({ record: JSON.stringify(record) });
    this.#keepDraft();
  }

  #accept() {
    if (!this.#confirm.hidden) return this.#act((by) => this.#decide("confirmed", { action: "approve", by }));
    if (!this.#isEdited) return this.#complain("nothing is changed: edit the record, or approve it with a reason");
    if (this.#save.ariaDisabled === "true")
      return this.#complain("the record still has errors: mend them, or approve it with a reason");
    return this.#act((by) => this.#decide("corrected", { action: "correct", by, record: this.#record }));
  }

  #approve() {
    return this.#act(async (by) => {
      const reason = await ask({ title: "Approve in spite of the findings", label: "Reason", action: "Approve" });
      const record = this.#isEdited ? this.#record : undefined;
      if (reason !== null) await this.#decide("approved", { action: "approve", by, reason, record });
    });
  }

  #reject() {
    return this.#act(async (by) => {
      const reason = await ask({
        title: "Reject this document",
        label: "Reason (optional)",
        action: "Reject",
        optional: true,
      });
      if (reason !== null) await this.#decide("rejected", { action: "reject", by, reason });
    });
  }

  /** @param {File} file */
  #attach(file) {
    const { id, version } = this.#case;
    return this.#act((by) =>
      api(`review/${id}/attachments`, { query: { name: file.name, by, version }, body: file }).then(() =>
        this.#awaitRun(),
      ),
    );
  }

  /** @param {string} name */
  #detach(name) {
    const { id, version } = this.#case;
    return this.#act(async (by) => {
      const effect = el("p", {}, "The document is run again without it.");
      if (!(await showDialog(`Remove ${name}`, [effect], "Remove"))) return;
      await api(`review/${id}/attachments`, { method: "DELETE", query: { name, by, version } });
      await this.#awaitRun();
    });
  }

  #runAgain() {
    const { id, version } = this.#case;
    return this.#act((by) => api(`review/${id}/rerun`, { body: { by, version } }).then(() => this.#awaitRun()));
  }

  async #awaitRun() {
    const { id, path } = this.#case;
    notify(`${path} is being run again.`);
    await follow(id, this.#left, ({ pending, problem }) => {
      if (pending) return problem && this.#complain(`it waits: ${problem}`);
      notify(problem ? `${path} could not be run again: ${problem}` : `${path} has been run again.`);
      reload();
    }).catch((error) => this.#complain(error));
  }

  /**
   * @param {string} done
   * @param {object} judgement
   */
  async #decide(done, judgement) {
    const { id, version, path } = this.#case;
    await api(`review/${id}/decision`, { body: { ...judgement, version } });
    drafts.delete(id);
    this.#trail.settle(id);
    notify(`${path} is ${done}.`);
    await this.#goOn();
  }

  /** @param {(by: string) => Promise<void>} action One runs at a time, under the reviewer's name. */
  async #act(action) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      const by = await reviewer();
      if (by) await action(by);
    } catch (error) {
      this.#complain(error);
    } finally {
      this.#isBusy = false;
    }
  }

  async #goOn() {
    this.#goTo(await this.#trail.next(this.#case.id).catch(() => undefined));
  }

  /** @param {string | undefined} id Without one, the queue. */
  #goTo(id) {
    if (!this.#left.aborted) location.assign(link(id ? `review/${id}` : "queue", this.#trail.filter));
  }

  /** @param {unknown} error */
  #complain(error) {
    this.#problem.replaceChildren(sentence(error));
    // The server may have checks that the page lacks.
    const errors =
      error instanceof ApiError ? error.report?.findings.filter(({ severity }) => severity === "error") : [];
    for (const { message } of errors?.slice(0, 3) ?? []) this.#problem.append(` ${message}`);
    if (error instanceof ApiError && error.status === 409)
      this.#problem.append(" Nothing was saved.", button({}, reload, "Show it as it is now"));
    this.#problem.scrollIntoView({ block: "nearest" });
  }
}
