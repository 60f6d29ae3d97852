// The demo's page: it holds the document, the spec and the options, and feeds them to the components.

import { builtInSpecs, createValidator } from "reread";
import { button, el } from "../components/dom.js";
import { VERDICT_NAMES } from "../components/verdict-view.js";
import { Workbench } from "../components/workbench.js";
import { acceptDocuments, readDocument } from "./documents.js";
import { SAMPLES } from "./samples.js";
import { specFromText, specToText } from "./spec-text.js";

/** @import { OpenDocument, Report, Validator } from "reread" */

const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const messageOf = (/** @type {unknown} */ error) => (error instanceof Error ? error.message : String(error));

const OWN_SPEC = "your own";

const bench = new Workbench({ onEdit: followForm, onReport: showSummary });
byId("text").before(bench.source.element);
byId("form").append(bench.form.element);
byId("feedback-title").before(bench.verdict.element, bench.findings.element);
byId("feedback-title").after(bench.feedback.element);

const specs = await builtInSpecs().catch((error) => {
  bench.showNone(messageOf(error));
  throw error;
});

/** The text is kept here, since a textarea would change its line endings. */
let text = "";
/** @type {import("reread").LaidOut | undefined} A PDF, until its text is edited. */
let laidOut;
let ownSpec = "";
let sampleRecord = "";
let filesBegun = 0;
let specsBegun = 0;
/** @type {Validator | Error} */
let validator = new Error("The spec is loading.");
/** @type {OpenDocument | undefined} */
let opened;
/** @type {string | undefined} What the JSON view holds while that is not JSON. */
let brokenJson;

/** @param {string} json */
function check(json) {
  if (validator instanceof Error) throw validator;
  if (text.trim() === "") throw new Error("Drop, paste or type a document.");
  const again = opened !== undefined;
  opened ??= validator.open(laidOut ?? text);
  const options = { partial: byId("partial").checked, locale: byId("locale").value.trim() || null };
  const start = performance.now();
  const report = opened.check(brokenJson ?? json, options);
  byId("timing").textContent = again ? `rechecked in ${Math.max(performance.now() - start, 0.1).toFixed(1)} ms` : "";
  return report;
}

/** An edit in the form supersedes JSON text that could not be read, and shows in the JSON view. */
function followForm() {
  brokenJson = undefined;
  if (!byId("json").hidden) byId("json").value = bench.form.json(2);
  // The finding's button that made this edit is about to go, and a hidden form cannot take the focus.
  if (byId("form").hidden) byId("report").focus();
}

/** @param {Report | null} report */
function showSummary(report) {
  byId("jump").dataset.verdict = report?.verdict ?? "none";
  byId("jump").textContent = report ? `Verdict: ${VERDICT_NAMES[report.verdict]}` : "No verdict";
  if (!report) byId("timing").textContent = "";
}

/** @param {Parameters<Workbench["load"]>[0]} parts */
function reopen(parts) {
  opened?.close();
  opened = undefined;
  return bench.load({ ...parts, check });
}

/**
 * @param {string} name
 * @param {string | import("reread").LaidOut} read
 */
function setDocument(name, read) {
  filesBegun++;
  [text, laidOut] = typeof read === "string" ? [read, undefined] : [read.text, read];
  byId("text").value = text;
  byId("document-name").textContent = name;
  byId("document-error").textContent = "";
  byId("form").scrollTo(0, 0);
  reopen({ text });
}

/** @param {string} json */
function setRecord(json) {
  brokenJson = undefined;
  bench.load({ record: json });
  byId("json").value = bench.form.json(2);
}

/** @param {string} name A built-in spec's name, or OWN_SPEC. */
async function setSpec(name) {
  const turn = ++specsBegun;
  byId("spec-name").value = name;
  const loaded = await Promise.resolve(name === OWN_SPEC ? specFromText(ownSpec) : name)
    .then(createValidator)
    .catch((error) => new Error(`The spec cannot be used: ${messageOf(error)}`));
  if (turn !== specsBegun) return;
  validator = loaded;
  await reopen({ spec: loaded instanceof Error ? undefined : loaded.info });
}

async function fillSpecEditor() {
  const name = byId("spec-name").value;
  if (!byId("spec").hidden) byId("spec").value = name === OWN_SPEC ? ownSpec : await specToText(specs[name]);
}

/** A sample's record is of no use with another document or spec. What a person typed is kept. */
function leaveSample() {
  if (bench.form.json() === sampleRecord) setRecord("{}");
  press(byId("samples"), null);
}

/**
 * @param {Element} group
 * @param {Element | null} pressed
 */
function press(group, pressed) {
  for (const each of group.querySelectorAll("button")) each.setAttribute("aria-pressed", String(each === pressed));
}

/**
 * @param {(typeof SAMPLES)[number]} sample
 * @param {Element} itsButton
 */
async function showSample(sample, itsButton) {
  press(byId("samples"), itsButton);
  byId("partial").checked = bench.form.partial = false;
  byId("locale").value = "";
  setDocument(sample.name, sample.text);
  setRecord(sample.record);
  sampleRecord = bench.form.json();
  await Promise.all([setSpec(sample.spec), fillSpecEditor()]);
  const [first] = bench.report?.findings ?? [];
  if (!first) return;
  bench.source.highlight(first.spans);
  bench.form.reveal(first.field, byId("form"));
}

/** @param {File | string} dropped */
async function takeDocument(dropped) {
  const turn = ++filesBegun;
  const name = typeof dropped === "string" ? "pasted text" : dropped.name;
  try {
    byId("document").setAttribute("aria-busy", "true");
    const read = typeof dropped === "string" ? dropped : await readDocument(dropped);
    if (turn !== filesBegun) return;
    setDocument(name, read);
    leaveSample();
  } catch (error) {
    if (turn === filesBegun) byId("document-error").textContent = `${name} cannot be read: ${messageOf(error)}`;
  } finally {
    byId("document").removeAttribute("aria-busy");
  }
}

acceptDocuments(byId("file"), takeDocument);
byId("open-file").addEventListener("click", () => byId("file").click());

byId("edit-text").addEventListener("click", () => {
  const editing = Boolean(byId("text").hidden);
  byId("edit-text").setAttribute("aria-pressed", String(editing));
  byId("text").hidden = !editing;
  bench.source.element.hidden = editing;
  if (editing) byId("text").focus();
});

byId("text").addEventListener("input", () => {
  [text, laidOut] = [byId("text").value, undefined];
  byId("document-name").textContent = "edited text";
  press(byId("samples"), null);
  reopen({ text });
});

for (const view of byId("views").querySelectorAll("button")) {
  view.addEventListener("click", () => {
    press(byId("views"), view);
    for (const id of ["form", "json", "spec"]) byId(id).hidden = id !== view.value;
    byId("json").value = brokenJson ?? bench.form.json(2);
    fillSpecEditor();
  });
}

byId("json").addEventListener("input", () => {
  try {
    brokenJson = undefined;
    bench.load({ record: byId("json").value });
  } catch {
    // The validator says what is wrong with the text, and where.
    brokenJson = byId("json").value;
    bench.recheck();
  }
});

byId("spec-name").append(...Object.keys(specs).map((name) => el("option", {}, name)));
const ownOption = byId("spec-name").appendChild(el("option", { hidden: true }, OWN_SPEC));
byId("spec-name").addEventListener("change", () => {
  leaveSample();
  setSpec(byId("spec-name").value);
  fillSpecEditor();
});

byId("spec").addEventListener("input", () => {
  ownSpec = byId("spec").value;
  ownOption.hidden = false;
  setSpec(OWN_SPEC);
});

byId("partial").addEventListener("change", () => {
  bench.form.partial = byId("partial").checked;
  bench.recheck();
});
byId("locale").addEventListener("input", () => bench.recheck());

/** @type {HTMLElement[]} */
const sampleButtons = SAMPLES.map((sample, at) =>
  button({}, () => showSample(sample, sampleButtons[at]), sample.title),
);
byId("samples").append(...sampleButtons);
await showSample(SAMPLES[0], sampleButtons[0]);
