// One stored document: its pages, its record in a form that is checked on each edit, and the decision.

import { ask, showDialog } from "../components/dialog.js";
import { button, download, el } from "../components/dom.js";
import { told } from "../components/edits.js";
import { isSame, parseExact } from "../components/record.js";
import { Workbench } from "../components/workbench.js";
import { api, send } from "./api.js";
import { openDocument } from "./checker.js";
import { desk, shownFiles } from "./desk.js";
import { Edits, discardDraft } from "./drafts.js";
import { past, readingsAt } from "./history.js";
import { bindKeys, keyHint } from "./keys.js";
import { badge, fileInput, isRuling, notify, time, twinLinks, whoDidWhat } from "./parts.js";
import { remarkList } from "./remarks.js";
import { withWhatIsStored } from "./settled.js";
import { Standing } from "./standing.js";
import { Trail } from "./trail.js";

/** @import { Case, Judgement, Page, Visit } from "./types.js" */

const DONE = { correct: "corrected", approve: "approved", reject: "rejected" };
const ORIGINS = { text: "", ocr: "Checked against OCR text", transcription: "Checked against a model's transcription" };

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function reviewPage({ id, query, left }) {
  const json = await (await send(`review/${id}`)).text();
  // Records keep their digits, and all else is read as usual.
  const [plain, exact] = [JSON.parse(json), parseExact(json)];
  const history = plain.history.map((/** @type {object} */ attempt, /** @type {number} */ at) => ({
    ...attempt,
    record: exact.history[at].record,
  }));
  return new Review({ ...plain, record: exact.record, revisions: exact.revisions, history }, query, left).page();
}

class Review {
  #case;
  #left;
  #trail;
  #stored;
  #edits;
  #standing;
  #bench = new Workbench({
    onEdit: () => this.#edited(),
    onReport: () => this.#offerActions(),
    readingsAt: (pointer) => readingsAt(this.#case, pointer),
  });
  #badges = el("span", { class: "codes" });
  #file = fileInput(false, ([file]) => this.#attach(file));
  #discard = button({}, () => this.#bench.form.edit(this.#stored), "Discard edits");
  #approve = this.#decisive(() => this.#overrule(), "Approve…", "a");
  #save = this.#decisive(() => this.#accept(), "Save correction", "Ctrl ↵");
  #confirm = this.#decisive(() => this.#accept(), "It is right", "Ctrl ↵");
  #content = el("div", { class: "work" });

  /**
   * @param {Case} opened
   * @param {Visit["query"]} query
   * @param {AbortSignal} left
   */
  constructor(opened, query, left) {
    this.#case = opened;
    this.#left = left;
    this.#trail = new Trail(opened, query);
    this.#stored = JSON.stringify(opened.record ?? {});
    this.#edits = new Edits(opened.id, this.#stored);
    this.#standing = new Standing(opened, left, {
      onState: () => this.#offerActions(),
      onDecided: (judgement) => this.#decided(judgement),
    });
  }

  /** @returns {Promise<Page>} */
  async page() {
    const { id, path, text, files, spec_json, options, record, twins } = this.#case;
    const [bench, edits] = [this.#bench, this.#edits];
    const { spec, help, check } = await openDocument(spec_json, text, options, this.#left);
    bench.tools.name = path;
    bench.form.partial = record === null;
    await bench.load({
      ...{ text, spec, help, record: this.#stored },
      files: shownFiles(files, `documents/${id}/page`),
      check: (json) =>
        withWhatIsStored(
          check(json, { before: JSON.stringify(record), partial: bench.form.partial }),
          bench.form.record,
          this.#case,
        ),
    });
    if (edits.json !== this.#stored) bench.form.edit(edits.json);
    edits.watch(() => bench.form.edit(edits.json, "another tab"), this.#left);

    const complain = (/** @type {unknown} */ error) => this.#standing.complain(error);
    const remarks = spec.source === "diff" && (await remarkList(this.#case, { bench, edits, complain }));
    const history = past(this.#case, {
      startFrom: (record) => (bench.form.edit(JSON.stringify(record)), showRecord()),
      detach: (name) => this.#detach(name),
    });
    const { element, showRecord } = desk(bench, this.#left, {
      above: [twinLinks(twins), this.#rebaseNote(), remarks],
      history: [...history, this.#originals(complain)],
    });
    this.#content.append(this.#heading(), this.#actions(), this.#standing.element, element, this.#file);
    this.#bindKeys();
    this.#offerActions();
    const shown = () => {
      this.#standing.start();
      bench.showNextFinding();
    };
    return { title: path, section: this.#trail.isInQueue ? "queue" : "documents", content: this.#content, shown };
  }

  #heading() {
    const { path, spec, in_audit, decided, status, message, decisions, verified_against } = this.#case;
    const last = decided ? decisions.findLast(isRuling) : undefined;
    const audit = in_audit && "Drawn at random from the accepted records. Compare every value with the document.";
    const why = audit || (last ? whoDidWhat(last) : status !== "accepted" && message);
    const about = [spec, why, ORIGINS[verified_against]].filter(Boolean).join(" · ");
    return el("div", { class: "heading" }, el("h1", {}, path), this.#badges, el("p", { class: "aside" }, about));
  }

  #rebaseNote() {
    const { isRebased, clashes } = this.#edits;
    const differ = clashes.length > 0 ? ` Yours replace what is stored. ${clashes.map(told).join("; ")}.` : "";
    return (
      isRebased &&
      el(
        "p",
        { class: "problem", "data-kind": "note" },
        `The stored record has changed since you began. Your unsaved edits are on top of it.${differ}`,
      )
    );
  }

  /** @param {(error: unknown) => void} complain */
  #originals(complain) {
    const { id, files } = this.#case;
    /** @type {(file: number, name: string) => Promise<void>} */
    const save = async (file, name) => {
      const blob = await (await send(`documents/${id}/original`, { query: { file: String(file) } })).blob();
      // A TIFF is kept as a PDF.
      download(blob, name.replace(/^.*[\\/]/, "").replace(/\.tiff?$/i, ".pdf"));
    };
    const buttons = files.flatMap(({ name, pages }, file) =>
      pages > 0 ? button({}, () => save(file, name).catch(complain), `Download ${name}`) : [],
    );
    return (
      buttons.length > 0 &&
      el("div", { class: "stack" }, el("h3", {}, "Originals"), el("p", { class: "rr-finding-foot" }, ...buttons))
    );
  }

  /**
   * @param {() => void} run
   * @param {string} label
   * @param {string} [key]
   */
  #decisive(run, label, key) {
    return button(
      { class: `rr-button ${key?.startsWith("Ctrl") ? "rr-take" : ""}`, "data-decides": true },
      run,
      label,
      key && keyHint(key),
    );
  }

  #actions() {
    const actions = [
      this.#discard,
      this.#case.status === "failed" && this.#decisive(() => this.#runAgain(), "Run again"),
      this.#decisive(() => this.#chooseAttachment(), "Attach…", "t"),
      this.#decisive(() => this.#reject(), "Reject…", "r"),
      this.#approve,
      this.#save,
      this.#confirm,
      button({}, () => this.#goOn(), this.#trail.isInQueue ? "Skip" : "Back", keyHint("j")),
    ];
    return el("div", { class: "actions", role: "group", "aria-label": "Decision" }, ...actions);
  }

  #bindKeys() {
    bindKeys(
      {
        k: ["Previous document", () => location.assign(this.#trail.previous())],
        j: ["Next document", () => this.#goOn()],
        t: ["Attach a file, and run the document again", () => this.#chooseAttachment()],
        r: ["Reject", () => this.#reject()],
        a: ["Approve in spite of errors, with a reason", () => this.#overrule()],
        "Ctrl+Enter": ["Save the correction, or confirm a doubted or audited record", () => this.#accept()],
      },
      this.#left,
    );
  }

  get #isEdited() {
    return !isSame(this.#bench.form.record, this.#case.record ?? {});
  }

  /** Whether the person's word is all that it lacks. */
  get #isConfirmable() {
    return (this.#case.in_audit || this.#case.has_only_doubts) && !this.#isEdited;
  }

  #edited() {
    this.#edits.keep(this.#bench.form.json());
    this.#standing.clear();
  }

  #offerActions() {
    const { status, in_audit } = this.#case;
    const [isEdited, { isReady, isRerun }] = [this.#isEdited, this.#standing];
    this.#badges.replaceChildren(
      badge(isRerun ? "rerun" : in_audit ? "audit" : status),
      ...(isEdited ? [badge("edited")] : []),
    );
    this.#discard.hidden = !isEdited;
    this.#confirm.hidden = !this.#isConfirmable;
    this.#save.hidden = this.#isConfirmable;
    this.#approve.hidden = this.#isConfirmable || (status === "accepted" && !isEdited);
    // They stay focusable, and say why when they are pressed.
    for (const one of this.#content.querySelectorAll("[data-decides]")) one.ariaDisabled = String(!isReady);
    this.#save.ariaDisabled = String(!isReady || !isEdited || !this.#bench.isFreeOfErrors);
  }

  /** From here on, a field that is empty says that the document lacks its value. */
  async #finishedRecord() {
    if (this.#bench.isEmpty) throw new Error("the record is empty: fill it in, or reject the document");
    this.#bench.form.partial = false;
    await this.#bench.recheck();
    return this.#bench.form.record;
  }

  /** What a decision would replace, if a person has decided already. */
  #overruled() {
    const last = this.#case.decided ? this.#case.decisions.findLast(isRuling) : undefined;
    return last
      ? [
          el(
            "p",
            { class: "problem" },
            el("span", {}, `You are overruling a decision of `, time(last.at), `. ${whoDidWhat(last)}`),
          ),
        ]
      : [];
  }

  #accept() {
    return this.#standing.act(async (by) => {
      if (this.#isConfirmable) return this.#standing.decide({ action: "approve", by });
      if (!this.#isEdited) throw new Error("nothing is changed: edit the record, or approve it with a reason");
      const record = await this.#finishedRecord();
      if (!this.#bench.isFreeOfErrors) {
        this.#bench.showNextFinding();
        throw new Error("the record still has errors: correct them, or approve it with a reason");
      }
      const overruled = this.#overruled();
      if (overruled.length === 0 || (await showDialog("Save your correction?", overruled, "Overrule"))) {
        await this.#standing.decide({ action: "correct", by, record });
      }
    });
  }

  #overrule() {
    if (this.#isConfirmable)
      return this.#standing.complain(new Error("only your word is needed: press Ctrl+Enter if it is right"));
    return this.#standing.act(async (by) => {
      const record = await this.#finishedRecord();
      const reason = await this.#askReason("approve", {
        title: "Approve in spite of the findings",
        label: "Reason",
        action: "Approve",
      });
      if (reason !== null)
        await this.#standing.decide({ action: "approve", by, reason, record: this.#isEdited ? record : undefined });
    });
  }

  #reject() {
    return this.#standing.act(async (by) => {
      const reason = await this.#askReason("reject", {
        title: `Reject ${this.#case.path}`,
        label: "Reason (optional)",
        action: "Reject",
        optional: true,
      });
      if (reason !== null) await this.#standing.decide({ action: "reject", by, reason });
    });
  }

  /**
   * @param {Judgement["action"]} action
   * @param {Parameters<typeof ask>[0]} question
   */
  #askReason(action, question) {
    const onInput = (/** @type {string} */ typed) => this.#edits.keepReason(action, typed);
    return ask({ ...question, preface: this.#overruled(), value: this.#edits.reason(action), onInput });
  }

  #chooseAttachment() {
    if (this.#standing.isReady) this.#file.click();
  }

  /** @param {File} file */
  #attach(file) {
    const path = `review/${this.#case.id}/attachments`;
    return this.#standing.act(async (by) => {
      const overruled = this.#overruled();
      if (overruled.length > 0 && !(await showDialog(`Run it again with ${file.name}?`, overruled, "Attach"))) return;
      await this.#standing.rerun((version) => api(path, { query: { name: file.name, by, version }, body: file }));
    });
  }

  /** @param {string} name */
  #detach(name) {
    const path = `review/${this.#case.id}/attachments`;
    return this.#standing.act(async (by) => {
      if (!(await showDialog(`Remove ${name}`, [el("p", {}, "The document is run again without it.")], "Remove")))
        return;
      await this.#standing.rerun((version) => api(path, { method: "DELETE", query: { name, by, version } }));
    });
  }

  #runAgain() {
    return this.#standing.act((by) =>
      this.#standing.rerun((version) => api(`review/${this.#case.id}/rerun`, { body: { by, version } })),
    );
  }

  /** @param {Judgement} judgement */
  async #decided({ action, record }) {
    const isConfirmation = action === "approve" && this.#isConfirmable;
    // What was typed while the answer was on its way has not been saved.
    if (action === "reject" || isSame(record ?? this.#case.record, this.#bench.form.record))
      discardDraft(this.#case.id);
    notify(`${this.#case.path} is ${isConfirmation ? "confirmed" : DONE[action]}.`);
    await this.#goOn();
  }

  async #goOn() {
    const address = await this.#trail.next();
    if (!this.#left.aborted) location.assign(address);
  }
}
