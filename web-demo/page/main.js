// The demo's page: it shows one document with its spec and record, and keeps each change.

import { builtInSpecs } from "reread";
import { showDialog } from "../components/dialog.js";
import { button, el, switcher } from "../components/dom.js";
import { withoutFence } from "../components/record.js";
import { VERDICT_NAMES } from "../components/verdict-view.js";
import { Workbench } from "../components/workbench.js";
import { Checking, messageOf } from "./checking.js";
import { openFile } from "./documents.js";
import { acceptTransfers, useOf } from "./receive.js";
import { SAMPLES } from "./samples.js";
import { specToText } from "./spec-text.js";
import { addSpec, allWork, fileOf, keepWork, lastWork, noteShown, ownSpecs, removeWork } from "./work.js";

/** @import { Report } from "reread" */
/** @import { ShownFile } from "../components/document-view.js" */
/** @import { OpenFile } from "./documents.js" */
/** @import { Work } from "./work.js" */

const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

const bench = new Workbench({ onEdit: followForm, onReport: showSummary });
const checking = new Checking(
  bench,
  () => ({ partial: bench.form.partial, locale: work.locale?.trim() || null }),
  (milliseconds) => (byId("timing").textContent = `rechecked in ${Math.max(milliseconds, 0.1).toFixed(1)} ms`),
);
byId("text").before(bench.source.element);
byId("spec-name").after(switcher("View", ["Form", "JSON", "Edit spec"], (_, at) => showView(at)).element);
byId("tools").append(bench.tools.element);
byId("form").append(bench.form.element);
byId("feedback-title").before(bench.verdict.element, bench.findings.element);
byId("feedback-title").after(bench.feedback.element);

const specs = await builtInSpecs().catch((error) => {
  bench.showNone(messageOf(error));
  throw error;
});

/** @type {Work} */
let work;
/** @type {OpenFile | undefined} */
let file;
/** @type {ShownFile[]} */
let shownFiles = [];
let filesBegun = 0;

/** @param {Partial<Work>} changes */
function change(changes) {
  if (work.id === undefined) work.name += ", edited";
  keepWork(Object.assign(work, changes));
  showChoices();
}

function followForm() {
  change({ record: bench.form.json() });
  if (byId("json").value !== bench.form.json()) byId("json").value = bench.form.prettyJson();
}

/** @param {Report | null} report */
function showSummary(report) {
  const isJudged = report && !bench.form.partial;
  byId("jump").dataset.verdict = isJudged ? report.verdict : "none";
  byId("jump").textContent = isJudged ? `Verdict: ${VERDICT_NAMES[report.verdict]}` : "No verdict";
  byId("finish").hidden = !report || !bench.form.partial;
  if (!report) byId("timing").textContent = "";
}

function showChoices() {
  const own = allWork();
  SAMPLES.forEach(({ name }, at) => (sampleButtons[at].ariaPressed = String(name === work.name && !work.id)));
  byId("own").hidden = own.length === 0;
  byId("forget").hidden = work.id === undefined;
  const options = own.map(({ id, name }) => el("option", { value: id }, name));
  byId("own-work").replaceChildren(
    el("option", { value: "", hidden: true }, `Your documents (${own.length})`),
    ...options,
  );
  byId("own-work").value = work.id ?? "";
  const names = [...Object.keys(specs), ...ownSpecs.entries().map(([name]) => name)];
  byId("spec-name").replaceChildren(...names.map((name) => el("option", {}, name)));
  byId("spec-name").value = work.spec;
  byId("document-name").textContent = work.name;
  byId("partial").checked = bench.form.partial = work.partial ?? false;
}

/** @param {number} at */
function showView(at) {
  ["form", "json", "spec"].forEach((id, index) => (byId(id).hidden = index !== at));
  byId("tools").hidden = !byId("spec").hidden;
  fillSpecEditor();
}

async function fillSpecEditor() {
  if (!byId("spec").hidden) byId("spec").value = ownSpecs.get(work.spec) ?? (await specToText(specs[work.spec]));
}

/** @param {string | import("reread").LaidOut | Error} read */
function showText(read) {
  const text = read instanceof Error ? "" : typeof read === "string" ? read : read.text;
  if (document.activeElement !== byId("text")) byId("text").value = text;
  bench.source.setText(text, shownFiles);
  return checking.setDocument(read);
}

/**
 * @param {Work} next
 * @param {OpenFile} [opened] Its file.
 */
async function showWork(next, opened) {
  file?.close?.();
  [work, file] = [next, opened];
  const firstPage = Promise.withResolvers();
  /** @type {ShownFile["draw"]} */
  const draw = (...page) => /** @type {OpenFile} */ (opened).draw(...page).finally(() => firstPage.resolve(undefined));
  shownFiles = opened?.pages ? [{ name: work.name, start: 0, pages: opened.pages, draw }] : [];
  noteShown(work);
  showChoices();
  byId("document-error").textContent = "";
  byId("locale").value = work.locale ?? "";
  byId("form").scrollTo(0, 0);
  bench.tools.name = work.name;
  bench.form.setRecord(work.record);
  byId("json").value = bench.form.prettyJson();
  bench.showNone("The document is being read.");
  await Promise.all([
    showText(work.text ?? new Error("The document is being read.")),
    checking.setSpec(work.spec),
    fillSpecEditor(),
  ]);

  if (opened && next.text === undefined) {
    // Reading a long PDF takes a while, and its first page need not wait for that.
    if (opened.pages > 1) await Promise.race([firstPage.promise, new Promise((resume) => setTimeout(resume, 1000))]);
    const read = await opened.read().catch((error) => new Error(messageOf(error)));
    if (work === next && next.text === undefined) await showText(read);
  }
  const [first] = work === next ? (bench.report?.findings ?? []) : [];
  if (first) bench.source.highlight(bench.report?.grounding[first.field]?.spans ?? [], first.spans);
  if (first && getComputedStyle(byId("form")).overflowY === "auto") bench.form.reveal(first.field);
}

/**
 * A file that cannot be opened changes nothing.
 * @param {string} name
 * @param {() => Promise<[Work, OpenFile?]>} open
 */
async function switchTo(name, open) {
  const turn = ++filesBegun;
  try {
    byId("document").setAttribute("aria-busy", "true");
    const [next, opened] = await open();
    if (turn === filesBegun) await showWork(next, opened);
    else opened?.close?.();
  } catch (error) {
    if (turn === filesBegun) byId("document-error").textContent = `${name} cannot be read: ${messageOf(error)}`;
  } finally {
    if (turn === filesBegun) byId("document").removeAttribute("aria-busy");
  }
}

/** @param {Work} kept */
const resume = (kept) =>
  switchTo(kept.name, async () => [kept, kept.hasFile ? await openFile(await fileOf(kept)) : undefined]);

/** @param {(typeof SAMPLES)[number]} sample */
const showSample = ({ name, text, spec, record }) => resume({ name, text, spec, record });

/**
 * It starts with an empty form.
 * @param {File | string} given
 */
function startDocument(given) {
  const source = typeof given === "string" ? new File([given], "pasted text") : given;
  return switchTo(source.name, async () => {
    const opened = await openFile(source);
    const fresh = {
      name: source.name,
      hasFile: true,
      spec: work.spec,
      locale: work.locale,
      record: "{}",
      partial: true,
    };
    keepWork(fresh, source);
    return [fresh, opened];
  });
}

/**
 * A record that is given whole is judged as one.
 * @param {string} text
 * @param {string} [run]
 */
function takeRecord(text, run) {
  if (bench.isEmpty) change({ partial: false });
  bench.form.edit(withoutFence(text), run);
}

/** @param {string} name */
function chooseSpec(name) {
  // A sample's record is of no use under another spec.
  if (work.id === undefined) {
    change({ partial: true });
    bench.form.edit("{}");
  }
  change({ spec: name });
  checking.setSpec(name);
  fillSpecEditor();
}

acceptTransfers(async (received) => {
  const use = await useOf(received, work.id !== undefined);
  const text = () => (typeof received === "string" ? received : received.text());
  if (use === "document") startDocument(received);
  if (use === "spec") chooseSpec(addSpec(withoutFence(await text())));
  if (use === "record") takeRecord(await text());
});

byId("open-file").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", () => {
  const [chosen] = byId("file").files ?? [];
  if (chosen) startDocument(chosen);
  // Choosing the same file again should read it again.
  byId("file").value = "";
});

byId("edit-text").addEventListener("click", () => {
  const editing = Boolean(byId("text").hidden);
  byId("edit-text").setAttribute("aria-pressed", String(editing));
  byId("text").hidden = !editing;
  bench.source.element.hidden = editing;
  if (editing) byId("text").focus();
});

byId("text").addEventListener("input", () => {
  change({ text: byId("text").value });
  showText(byId("text").value);
});

byId("json").addEventListener("input", (event) => {
  const isPasted = /** @type {InputEvent} */ (event).inputType === "insertFromPaste";
  takeRecord(byId("json").value, isPasted ? undefined : "typed as JSON");
});

byId("spec-name").addEventListener("change", () => chooseSpec(byId("spec-name").value));

byId("spec").addEventListener("input", () => {
  // A built-in spec that is edited becomes a new one.
  if (ownSpecs.get(work.spec) === undefined) change({ spec: addSpec(byId("spec").value) });
  else ownSpecs.set(work.spec, byId("spec").value);
  checking.setSpec(work.spec);
});

byId("partial").addEventListener("change", () => {
  change({ partial: byId("partial").checked });
  bench.recheck();
});

byId("finish").addEventListener("click", async () => {
  const completed = await checking.completed(bench.form.json());
  change({ partial: false });
  bench.form.edit(completed);
  byId("partial").focus();
});

byId("locale").addEventListener("input", () => {
  change({ locale: byId("locale").value });
  bench.recheck();
});

byId("own-work").addEventListener("change", () => {
  const chosen = allWork().find(({ id }) => id === byId("own-work").value);
  if (chosen) resume(chosen);
});

byId("forget").addEventListener("click", async () => {
  if (
    !(await showDialog(`Remove ${work.name}?`, [el("p", {}, "It goes from this browser, with its record.")], "Remove"))
  )
    return;
  removeWork(work);
  showSample(SAMPLES[0]);
});

const sampleButtons = SAMPLES.map((sample) => button({}, () => showSample(sample), sample.title));
byId("samples").append(...sampleButtons);
const last = lastWork();
await showSample(SAMPLES[0]);
if (last) await resume(last);
