// The upload form. One file is shown before any call is paid for, and several are sent at once.

import { button, el } from "../components/dom.js";
import { api } from "./api.js";
import { bindKeys, keyHint } from "./keys.js";
import { LARGEST_FILE_MIB, addFiles, unsentFiles } from "./outbox.js";
import { fileInput, link } from "./parts.js";
import { sentList, unsentList } from "./sent.js";

/** @import { Page, SpecList, Visit } from "./types.js" */

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function uploadPage({ id, left }) {
  /** @type {[SpecList, { extraction: string }]} */
  const [list, { extraction }] = await Promise.all([api("specs"), api("health")]);
  const canExtract = extraction !== "no_key";
  const held = unsentFiles().find((file) => file.id === id && file.state === "held");
  const names = list.specs.map(({ name }) => name);
  const wanted = [held?.spec, localStorage.getItem("spec")].find((name) => names.includes(name ?? ""));
  const spec = el(
    "select",
    { class: "rr-button" },
    ...names.map((name) => el("option", { value: name, selected: name === wanted }, name)),
  );
  const locale = el("input", {
    type: "text",
    placeholder: "e.g. en-GB",
    size: 9,
    spellcheck: "false",
    autocapitalize: "off",
    value: held?.locale ?? list.options.locale ?? "",
  });
  spec.addEventListener("change", () => localStorage.setItem("spec", spec.value));

  /** @param {File[]} files */
  async function take(files) {
    const state = files.length > 1 && canExtract ? "queued" : "held";
    const [first] = await addFiles(files, { spec: spec.value, locale: locale.value.trim(), state });
    if (!left.aborted && (files.length === 1 || held))
      location.assign(link(files.length === 1 ? `upload/${first}` : "upload"));
  }
  const chooser = fileInput(true, take);
  addEventListener("drop", ({ dataTransfer }) => dataTransfer?.files.length && take([...dataTransfer.files]), {
    signal: left,
  });
  bindKeys({ o: ["Open files", () => chooser.click()] }, left);

  const open = button(
    { class: `rr-button ${held ? "" : "rr-take"}` },
    () => chooser.click(),
    "Open files…",
    keyHint("o"),
  );
  const heading = el(
    "div",
    { class: "heading" },
    el("h1", {}, held?.name ?? "Upload"),
    el("label", { class: "inline" }, "Spec", spec),
    el("label", { class: "inline" }, "Locale", locale),
    !canExtract &&
      el("p", { class: "aside" }, "The server has no API key, so it cannot extract. Records can be typed in."),
    chooser,
  );
  if (held)
    return (await import("./entry.js")).entryPage(held.id, { heading, open, spec, locale, list, canExtract }, left);

  const target = el(
    "div",
    { class: "empty panel drop" },
    el("h2", {}, "Drop documents here"),
    el("p", {}, `PDF, image, DOCX, XLSX, e-mail, XML, HTML or text, of up to ${LARGEST_FILE_MIB} MiB each.`),
    el("p", {}, "One file is shown first, and you can type its record in yourself. Several are extracted at once."),
    open,
  );
  return { title: "Upload", content: el("div", { class: "page" }, heading, target, unsentList(left), sentList(left)) };
}
