// Shows the pages of one PDF or picture, fitted to the width, with zoom and rotation. Only those in view are drawn.

import { button, el } from "./dom.js";
import { bringIntoView } from "./marks.js";
import { Sheet } from "./sheet.js";

/** @import { PageBox, Span } from "reread" */
/** @import { Mark, Pointed } from "./marks.js" */

const ZOOM = { least: 0.5, most: 6, step: 1.25 };
/** On a phone, a box that is lower than `least` pixels is enlarged to `usual`. */
const LEGIBLE = { least: 12, usual: 16 };
/** Pages that only fly past are not drawn. In milliseconds. */
const DWELL = 80;

export class PageView {
  #column = el("div", { class: "rr-pile" });
  element = el("div", { class: "rr-pages", role: "group", "aria-label": "Pages", tabindex: 0 }, this.#column);
  #number = el("input", { type: "text", inputmode: "numeric", "aria-label": "Page", value: 1 });
  #pager = el("span", { class: "rr-pager" }, this.#number, el("span"));
  #fit = button({ title: "Fit to the width" }, () => this.setZoom(1), "Fit");
  tools = el(
    "div",
    { class: "rr-tools" },
    this.#pager,
    button({ "aria-label": "Zoom out", "data-repeats": true }, () => this.zoom(-1), "−"),
    this.#fit,
    button({ "aria-label": "Zoom in", "data-repeats": true }, () => this.zoom(1), "+"),
    button({ "aria-label": "Rotate", title: "Rotate", "data-repeats": true }, () => this.rotate(), "↻"),
  );

  /** @type {Sheet[]} */
  #sheets = [];
  /** @type {Set<Sheet>} */
  #near = new Set();
  /** @type {Map<number, { mark: Mark, box: PageBox }[]>} By page. */
  #boxes = new Map();
  /** @type {PageBox[]} What was last brought into view, until the person scrolls. */
  #revealed = [];
  /** @type {(page: number) => Span[]} */
  #wordsOn = () => [];
  /** @type {{ sheet: Sheet, word: Span } | undefined} */
  #pressed;
  #zoom = 1;
  #isZoomChosen = false;
  #quarters = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #dwelling;
  #observer = new IntersectionObserver((entries) => this.#track(entries), {
    root: this.element,
    rootMargin: "50% 0px",
  });

  /** @param {{ onPoint?: (pointed: Pointed) => void }} [options] */
  constructor({ onPoint } = {}) {
    new ResizeObserver(() => this.#loadSoon()).observe(this.#column);
    this.#number.addEventListener("change", () => this.goTo(Number(this.#number.value) || 1));
    this.element.addEventListener("scroll", () => this.#showNumber());
    for (const type of ["wheel", "touchmove", "keydown", "pointerdown"]) {
      this.element.addEventListener(type, () => (this.#revealed = []), { passive: true });
    }
    this.#column.addEventListener("mousedown", (event) => {
      // The field that is being filled keeps the focus.
      event.preventDefault();
      this.#pressed = event.button === 0 && event.detail < 2 ? this.#under(event) : undefined;
    });
    this.#column.addEventListener("mousemove", (event) => this.#outline(event));
    this.#column.addEventListener("mouseleave", () => this.#near.forEach((sheet) => sheet.outline([])));
    this.#column.addEventListener("mouseup", (event) => {
      const words = this.#pressed ? this.#selected(event) : [];
      this.#pressed = undefined;
      if (words.length === 0) return;
      const field = event.target instanceof HTMLElement ? event.target.dataset.field : undefined;
      onPoint?.(
        words.length > 1
          ? { start: words[0].start, end: words[words.length - 1].end }
          : { start: words[0].end - 1, field },
      );
    });
  }

  /**
   * @param {number} pages
   * @param {import("./sheet.js").Draw} draw
   * @param {(page: number) => Span[]} wordsOn
   */
  setFile(pages, draw, wordsOn) {
    this.#observer.disconnect();
    this.#near.forEach((sheet) => sheet.unload());
    this.#near.clear();
    this.#wordsOn = wordsOn;
    this.#sheets = Array.from(
      { length: pages },
      (_, at) => new Sheet(at + 1, draw, (ratio) => this.#resize(at, ratio)),
    );
    this.#column.replaceChildren(...this.#sheets.map(({ element }) => element));
    this.#column.style.removeProperty("--rr-ratio");
    for (const { element } of this.#sheets) this.#observer.observe(element);
    [this.#revealed, this.#quarters, this.#column.dataset.quarters] = [[], 0, "0"];
    this.setZoom(1);
    this.#isZoomChosen = false;
    this.#pager.hidden = pages < 2;
    this.#pager.lastChild?.replaceWith(el("span", {}, `of ${pages}`));
    this.element.scrollTo(0, 0);
  }

  /** @param {{ mark: Mark, box: PageBox }[]} boxes */
  show(boxes) {
    this.#boxes = Map.groupBy(boxes, ({ box }) => box.page);
    for (const sheet of this.#near) sheet.show(this.#boxes.get(sheet.number) ?? []);
  }

  /** @param {PageBox[]} boxes The first, and as many of the others as fit. */
  reveal(boxes) {
    this.#revealed = boxes.filter(({ page }) => page <= this.#sheets.length);
    const rectangles = () => this.#revealed.map((box) => this.#sheets[box.page - 1].rectangleOf(box));
    const lowest = Math.min(
      ...rectangles()
        .slice(0, 1)
        .flatMap(({ width, height }) => (this.#quarters % 2 ? width : height)),
    );
    if (!this.#isZoomChosen && this.element.clientWidth < 480 && lowest > 0 && lowest < LEGIBLE.least) {
      this.#applyZoom(Math.min((this.#zoom * LEGIBLE.usual) / lowest, 2.5));
    }
    bringIntoView(this.element, rectangles());
  }

  /** @param {-1 | 1} direction */
  zoom(direction) {
    this.setZoom(this.#zoom * ZOOM.step ** direction);
  }

  /** @param {number} zoom 1 fits the width. */
  setZoom(zoom) {
    this.#isZoomChosen = true;
    this.#keepingPlace(() => this.#applyZoom(zoom));
  }

  rotate() {
    this.#quarters = (this.#quarters + 1) % 4;
    this.#keepingPlace(() => (this.#column.dataset.quarters = String(this.#quarters)));
  }

  /** @param {-1 | 1} direction */
  turn(direction) {
    this.goTo(Number(this.#number.value) + direction);
  }

  /** @param {number} page */
  goTo(page) {
    const sheet = this.#sheets[Math.min(Math.max(Math.round(page), 1), this.#sheets.length) - 1];
    if (!sheet) return;
    this.reveal([{ page: sheet.number, left: 0, top: 0, right: 1, bottom: 1 }]);
    this.#number.value = String(sheet.number);
  }

  /** @param {number} zoom */
  #applyZoom(zoom) {
    this.#zoom = Math.min(Math.max(zoom, ZOOM.least), ZOOM.most);
    this.#column.style.width = `${this.#zoom * 100}%`;
    this.#fit.textContent = Math.abs(this.#zoom - 1) < 0.01 ? "Fit" : `${Math.round(this.#zoom * 100)}%`;
  }

  /** @param {() => void} change */
  #keepingPlace(change) {
    const view = this.element;
    const [x, y] = [
      (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth,
      (view.scrollTop + view.clientHeight / 2) / view.scrollHeight,
    ];
    const isAtTop = view.scrollTop === 0;
    change();
    view.scrollTo(
      x * view.scrollWidth - view.clientWidth / 2,
      isAtTop ? 0 : y * view.scrollHeight - view.clientHeight / 2,
    );
    this.reveal(this.#revealed);
  }

  /**
   * The first page that is drawn lends its shape to those that are not.
   * @param {number} at
   * @param {number} ratio
   */
  #resize(at, ratio) {
    const { style } = this.#column;
    if (!style.getPropertyValue("--rr-ratio")) style.setProperty("--rr-ratio", String(ratio));
    this.#sheets[at].element.style.setProperty("--rr-ratio", String(ratio));
    this.reveal(this.#revealed);
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #track(entries) {
    const isFirst = this.#near.size === 0;
    for (const { target, isIntersecting } of entries) {
      const sheet = this.#sheets[Number(target.getAttribute("data-page")) - 1];
      if (sheet?.element !== target) continue;
      if (isIntersecting) this.#near.add(sheet);
      else if (this.#near.delete(sheet)) sheet.unload();
      sheet.show(isIntersecting ? (this.#boxes.get(sheet.number) ?? []) : []);
    }
    if (isFirst) this.#near.forEach((sheet) => sheet.load());
    else this.#loadSoon();
  }

  #loadSoon() {
    clearTimeout(this.#dwelling);
    this.#dwelling = setTimeout(() => this.#near.forEach((sheet) => sheet.load()), DWELL);
  }

  #showNumber() {
    const height = this.element.clientHeight;
    const shown = this.#sheets.find(
      ({ element }) => element.offsetTop + element.offsetHeight > this.element.scrollTop + height / 3,
    );
    if (shown && document.activeElement !== this.#number) this.#number.value = String(shown.number);
  }

  /** @param {MouseEvent} event */
  #under(event) {
    const sheet = [...this.#near].find(({ element }) => element.contains(/** @type {Node} */ (event.target)));
    const word = sheet?.wordAt(this.#wordsOn(sheet.number), event, this.#quarters);
    return sheet && word && { sheet, word };
  }

  /**
   * The word under the pointer, with all since the one where the button went down.
   * @param {MouseEvent} event
   */
  #selected(event) {
    const now = this.#under(event);
    const from = (event.buttons || event.type === "mouseup" ? this.#pressed : undefined) ?? now;
    if (!now || from?.sheet !== now.sheet) return [];
    const [first, last] = [from.word, now.word].sort((one, other) => one.start - other.start);
    return this.#wordsOn(now.sheet.number).filter(({ start }) => start >= first.start && start <= last.start);
  }

  /** @param {MouseEvent} event */
  #outline(event) {
    const words = this.#selected(event);
    for (const sheet of this.#near) sheet.outline(words.filter(({ boxes }) => boxes?.[0].page === sheet.number));
    this.#column.toggleAttribute("data-on-word", words.length > 0);
  }
}
