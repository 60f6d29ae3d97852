// The documents that wait for extraction: why, and the way to cancel them.

import { showDialog } from "../components/dialog.js";
import { button, el, sentence, spoken } from "../components/dom.js";
import { api } from "./api.js";
import { notify } from "./parts.js";

/** @import { Pending } from "./types.js" */

/** @returns {Promise<{ items: Pending[], total: number }>} */
export const pendingDocuments = () => api("pending", { isInBackground: true });

/**
 * @param {Pick<Pending, "id" | "path" | "is_rerun">} pending
 * @param {() => void} onCancelled
 */
export function cancelButton({ id, path, is_rerun }, onCancelled) {
  async function cancel() {
    const effect = is_rerun
      ? "The document stays as it was before this run."
      : "The file is dropped. To have it extracted, send it again.";
    if (!(await showDialog(`Stop extracting ${path}?`, [el("p", {}, effect)], "Stop it"))) return;
    await api(`pending/${id}`, { method: "DELETE" }).then(
      () => notify(`${path} is cancelled.`),
      (error) => notify(sentence(error)),
    );
    onCancelled();
  }
  return button({}, cancel, "Cancel…", spoken(` ${path}`));
}
