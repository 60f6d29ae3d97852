// What has become of the files that were chosen on the upload form.

import { showDialog } from "../components/dialog.js";
import { button, el, sentence, spoken } from "../components/dom.js";
import { ApiError, api, watch } from "./api.js";
import { hasDraft } from "./drafts.js";
import { outbox, removeFile, sentFiles, unsentFiles, updateFile } from "./outbox.js";
import { badge, complaint, link } from "./parts.js";
import { cancelButton, pendingDocuments } from "./pending.js";
import { Rows } from "./rows.js";

/** @import { Pending, Progress } from "./types.js" */

/** @typedef {{ state: Parameters<typeof badge>[0], why?: string | null, isStored?: boolean, pending?: Pending, isFinal?: boolean }} Fate */

/**
 * Asks first, if a record was typed for it.
 * @param {string} id
 * @param {string} name
 */
export async function dropFile(id, name) {
  const isWanted =
    !hasDraft(id) ||
    (await showDialog(`Remove ${name}?`, [el("p", {}, "The record that you typed for it goes too.")], "Remove"));
  if (isWanted) removeFile(id);
  return isWanted;
}

/** @param {AbortSignal} left */
export function unsentList(left) {
  /** @type {Rows<ReturnType<typeof unsentFiles>[0]>} */
  const rows = new Rows("Files that are not sent yet", ({ id, name, spec, state, problem, isWrongKind, isSending }) => [
    el(
      "div",
      {},
      state === "held" ? el("a", { class: "opens", href: link(`upload/${id}`) }, name) : el("b", {}, name),
      el("p", { class: "aside" }, [spec, problem].filter(Boolean).join(" · ")),
    ),
    el(
      "p",
      { class: "codes" },
      badge(isSending ? "sending" : "unsent"),
      hasDraft(id) && badge("edited"),
      state === "held" &&
        button(
          {},
          () => updateFile(id, { state: isWrongKind ? "forced" : "queued" }),
          isWrongKind ? "Extract anyway" : "Extract",
          spoken(` ${name}`),
        ),
      !isSending && button({}, () => dropFile(id, name), "Remove", spoken(` ${name}`)),
    ),
  ]);
  outbox.addEventListener("change", () => rows.show(unsentFiles()), { signal: left });
  rows.show(unsentFiles());
  return rows.element;
}

/** @param {AbortSignal} left */
export function sentList(left) {
  /** @type {Map<string, Fate>} */
  const fates = new Map();
  /** @type {Rows<{ id: string, name: string } & Fate>} */
  const rows = new Rows("Sent documents", ({ id, name, state, why, isStored, pending }) => [
    el(
      "div",
      {},
      isStored
        ? el("a", { class: "opens", href: link(`review/${id}`, { from: "documents" }) }, name)
        : el("b", {}, name),
      why && el("p", { class: "aside" }, sentence(why)),
    ),
    el(
      "p",
      { class: "codes" },
      badge(state),
      hasDraft(id) && badge("edited"),
      pending && cancelButton(pending, () => look()),
    ),
  ]);
  const note = el("p", { class: "problem", role: "alert" });
  const open = () => sentFiles().filter(({ id }) => !fates.get(id)?.isFinal);
  const show = () =>
    rows.show(sentFiles().map((file) => ({ ...file, ...(fates.get(file.id) ?? { state: "unknown" }) })));

  const look = watch(left, async () => {
    const asked = open();
    try {
      const { items } = asked.length > 0 ? await pendingDocuments() : { items: [] };
      for (const { id } of asked) fates.set(id, await fateOf(id, items));
      note.replaceChildren();
    } catch (error) {
      for (const { id } of open()) fates.delete(id);
      note.replaceChildren(...complaint(error));
    }
    show();
    return open().length > 0;
  });
  const followLatest = () => {
    // It may have been sent before.
    const latest = fates.get(sentFiles()[0]?.id);
    if (latest) latest.isFinal = false;
    look();
  };
  outbox.addEventListener("change", followLatest, { signal: left });
  return el("div", {}, note, rows.element);
}

/**
 * @param {string} id
 * @param {Pending[]} listed
 * @returns {Promise<Fate>}
 */
async function fateOf(id, listed) {
  const pending = listed.find((one) => one.id === id);
  if (pending) return { state: pending.state, why: pending.problem, pending };
  /** @type {Progress | undefined} */
  const progress = await api(`documents/${id}`, { isInBackground: true }).catch((error) => {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  });
  if (!progress) return { state: "cancelled", isFinal: true };
  const { problem, message, result } = progress;
  if (progress.pending) return { state: "waiting", why: problem };
  return { state: result?.status ?? "failed", why: problem ?? message, isStored: result !== null, isFinal: true };
}
