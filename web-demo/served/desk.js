// A document beside its form: the layout and the keys that reviewing and typing a record share.

import { button, el, spoken, switcher } from "../components/dom.js";
import { send } from "./api.js";
import { bindKeys, bindTyping, keyHint } from "./keys.js";

/** @import { Child } from "../components/dom.js" */
/** @import { Workbench } from "../components/workbench.js" */
/** @import { FilePart } from "./types.js" */

/**
 * @param {FilePart[]} files
 * @param {string} path That of the endpoint which draws their pages.
 * @param {typeof send} [request]
 * @returns {import("../components/document-view.js").ShownFile[]}
 */
export function shownFiles(files, path, request = send) {
  return files.map((part, file) => ({
    ...part,
    draw: async (page, width, signal) => (await request(path, { query: { file, page, width }, signal })).blob(),
  }));
}

/**
 * @param {Workbench} bench
 * @param {AbortSignal} left
 * @param {{ above?: Child[], history?: Child[] }} [more] What stands above the form, and in a tab of its own.
 */
export function desk(bench, left, { above = [], history } = {}) {
  const body = (/** @type {string} */ label, /** @type {Child[]} */ content) =>
    el("div", { class: "body stack", role: "group", "aria-label": label, tabindex: 0 }, ...content);
  const next = button(
    { "data-repeats": true },
    () => (showTab(0), bench.showNextFinding()),
    "Next",
    spoken(" error or doubt"),
    keyHint("f"),
  );
  const summary = el("div", { class: "summary" }, bench.verdict.element, next);
  const bodies = [
    body("Record", [bench.findings.element, ...above, bench.form.element]),
    ...(history ? [body("History", history)] : []),
  ];
  const showTab = (/** @type {number} */ at) => {
    bodies.forEach((one, index) => (one.hidden = index !== at));
    tabs.press(at);
  };
  const tabs = switcher("Show", ["Record", "History"], (_, at) => showTab(at));
  showTab(0);

  const inRecord = (/** @type {(key: string) => unknown} */ run) => (/** @type {string} */ key) => (
    showTab(0),
    run(key)
  );
  const { pages } = bench.source;
  bindKeys(
    {
      v: ["Show the page or the text", () => bench.source.toggleText()],
      "]": ["Next page", () => pages.turn(1)],
      "[": ["Previous page", () => pages.turn(-1)],
      R: ["Rotate", () => pages.rotate()],
      0: ["Fit to the width", () => pages.setZoom(1)],
      "-": ["Zoom out", () => pages.zoom(-1)],
      "+": ["Zoom in", () => pages.zoom(1)],
      u: ["Use the printed value of the first finding that has one", inRecord(() => takePrinted(bench))],
      e: ["Edit that field", inRecord(() => bench.form.focus(bench.current ?? ""))],
      "1–9": ["Choose among its values, and go on", inRecord((key) => bench.choose(Number(key) - 1))],
      F: ["Previous error or doubt", inRecord(() => bench.showNextFinding(-1))],
      f: ["Next error or doubt", inRecord(() => bench.showNextFinding())],
    },
    left,
  );
  const isReady = () => !bodies[0].hidden && bench.form.takesText(bench.current ?? "");
  bindTyping({ isReady, begin: (text) => bench.form.beginTyping(bench.current ?? "", text) }, left);
  const undoAnywhere = (/** @type {KeyboardEvent} */ event) =>
    !(event.target instanceof Element && event.target.closest("input, dialog")) && bench.tools.onKey(event);
  addEventListener("keydown", undoAnywhere, { signal: left });

  const title = el("h2", { class: history && "rr-spoken" }, "Record");
  const bar = el("div", { class: "bar" }, title, history && tabs.element, bench.tools.element);
  const element = el(
    "div",
    { class: "desk" },
    el("section", { class: "panel", "aria-label": "Document" }, bench.source.element),
    el("section", { class: "panel", "aria-label": "Record and findings" }, bar, summary, ...bodies),
  );
  return { element, showRecord: () => showTab(0) };
}

/** @param {Workbench} bench */
function takePrinted(bench) {
  const finding = bench.report?.findings.find(({ candidate }) => typeof candidate === "string");
  if (!finding) return;
  bench.showFinding(finding);
  bench.choose(bench.form.fieldAt(finding.field)?.choices.findIndex(({ text }) => text === finding.candidate) ?? 0);
}
