// Whether the document that is shown is still the one that the server has. Every action on a document goes through
// here, so that none lands on another document, on a version that nobody saw, or twice.

import { button, el, sentence } from "../components/dom.js";
import { ApiError, NoAnswer, api, watch } from "./api.js";
import { complaint, notify, reload, whoDidWhat } from "./parts.js";
import { cancelButton } from "./pending.js";
import { reviewer } from "./reviewer.js";

/** @import { Case, Judgement, Progress } from "./types.js" */

/** @typedef {"settling" | "ready" | "busy" | "rerun" | "changed"} State */

/** For so many milliseconds after a document appears, a key or a click was meant for the one before. */
const SETTLING = 500;

export class Standing {
  element = el("p", { class: "problem", role: "alert" });
  /** @type {State} */
  #state = "settling";
  /** @type {Judgement | undefined} One whose answer was lost. */
  #unanswered;
  #isSilent = false;
  #told = "";
  #lookNow = () => {};
  #case;
  #left;
  #listener;

  /**
   * @param {Case} opened
   * @param {AbortSignal} left
   * @param {{ onState: () => void, onDecided: (judgement: Judgement) => Promise<void> }} listener
   */
  constructor(opened, left, listener) {
    this.#case = opened;
    this.#left = left;
    this.#listener = listener;
    if (opened.pending) this.#state = "rerun";
  }

  get isReady() {
    return this.#state === "ready";
  }

  get isRerun() {
    return this.#state === "rerun";
  }

  /** Call it once the document is in view. */
  start() {
    setTimeout(() => this.#state === "settling" && this.#become("ready"), SETTLING);
    this.#lookNow = watch(this.#left, () => this.#look());
  }

  /** @param {(by: string) => Promise<void>} action One runs at a time, under the reviewer's name. */
  async act(action) {
    if (!this.isReady) return this.element.scrollIntoView({ block: "nearest" });
    this.#become("busy");
    try {
      const by = await reviewer();
      if (by && !this.#left.aborted) await action(by);
    } catch (error) {
      this.complain(error);
    }
    if (this.#state === "busy" && !this.#left.aborted) this.#become("ready");
    this.#lookNow();
  }

  /** @param {Judgement} judgement */
  async decide(judgement) {
    const { id, version } = this.#case;
    if (this.#left.aborted) return;
    try {
      await api(`review/${id}/decision`, { body: { ...judgement, version } });
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      this.#unanswered = judgement;
      throw new Error("no answer came, so it is not known yet whether your decision was saved. Your edits are kept", {
        cause: error,
      });
    }
    await this.#finish(judgement);
  }

  /** @param {(version: number) => Promise<unknown>} request It has the document run again. */
  async rerun(request) {
    if (this.#left.aborted) return;
    await request(this.#case.version);
    this.#become("rerun");
  }

  /** @param {unknown} error */
  complain(error) {
    // The server may have checks that the page lacks.
    const errors =
      error instanceof ApiError ? error.report?.findings.filter(({ severity }) => severity === "error") : [];
    this.#tell("error", ...complaint(error), ...(errors ?? []).slice(0, 3).map(({ message }) => ` ${message}`));
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** An edit answers a complaint. What has happened to the document stays said. */
  clear() {
    if (this.isReady && !this.#unanswered && !this.#isSilent) this.#tell("error");
  }

  /** @param {Judgement} judgement */
  #finish(judgement) {
    this.#unanswered = undefined;
    this.#become("changed");
    return this.#listener.onDecided(judgement);
  }

  async #look() {
    if (this.#state === "busy" || this.#state === "changed") return false;
    const before = this.#state;
    try {
      const progress = await api(`documents/${this.#case.id}`, { isInBackground: true });
      // An action that began meanwhile hears for itself.
      if (!this.#left.aborted && (this.#state === before || before === "settling")) await this.#take(progress);
    } catch (error) {
      const isGone = error instanceof ApiError && error.status === 404;
      if (!this.#unanswered)
        this.#tell(
          "error",
          ...(isGone
            ? ["This document has been erased."]
            : [...complaint(error), " Your edits are kept in this browser."]),
        );
      this.#isSilent = true;
    }
    return this.isRerun || this.#unanswered !== undefined;
  }

  /** @param {Progress} progress */
  async #take({ pending, problem, version, result }) {
    const { id, path, decisions } = this.#case;
    const news = result?.decisions.slice(decisions.length) ?? [];
    const [sent, wasSilent] = [this.#unanswered, this.#isSilent];
    this.#isSilent = false;
    if (sent && news[0]?.by === sent.by && news[0].action === sent.action) return this.#finish(sent);
    if (pending) {
      this.#become("rerun");
      const cause = problem ? ` It is held up: ${sentence(problem)} ` : " ";
      return this.#tell(
        "note",
        `It is being run again, and cannot be decided until then.${cause}`,
        cancelButton({ id, path, is_rerun: true }, this.#lookNow),
      );
    }
    if (version === this.#case.version) {
      if (this.isRerun) this.#become("ready");
      if (problem && this.element.dataset.kind === "note")
        this.#tell("error", `It could not be run again: ${sentence(problem)}`);
      else if (sent)
        this.#tell(
          "error",
          "No answer came, and the server does not have your decision. Your edits are kept: try again.",
        );
      else if (wasSilent || this.element.dataset.kind === "note") this.#tell("error");
      return;
    }
    const isAwaited = this.isRerun && !document.activeElement?.matches("input, textarea, select, dialog *");
    this.#become("changed");
    if (isAwaited) return (notify(`${path} has been run again.`), reload());
    const what = news.length > 0 ? news.map(whoDidWhat).join("; ") : "it was run again";
    this.#tell(
      "error",
      `This has changed since you opened it: ${sentence(what)} Any edits of yours are kept. `,
      button({}, reload, "Show it as it is now"),
    );
  }

  /** @param {State} state */
  #become(state) {
    if (state === "rerun" && !this.isRerun) this.#tell("note", "It is being run again.");
    this.#state = state;
    this.#listener.onState();
  }

  /**
   * @param {"error" | "note"} kind
   * @param {...(Node | string)} content
   */
  #tell(kind, ...content) {
    const told = content.map((part) => (typeof part === "string" ? part : part.textContent)).join("");
    this.element.dataset.kind = kind;
    // An alert that is written again is read out again.
    if (told !== this.#told) this.element.replaceChildren(...content);
    this.#told = told;
  }
}
