// Follows what pdf.js would draw on a page, and notes each glyph and each painted area. Core tells from those what
// a person sees. `getTextContent` cannot serve: it knows no colours, and gives hidden text like any other.

import { OPS, Util } from "pdfjs-dist";
import { fieldWords } from "./pdf-fields.js";

/** @import { Fill, Word } from "reread" */
/** @typedef {number[]} Matrix */
/** @typedef {number[]} Box Left, top, right and bottom. */

const IDENTITY = [1, 0, 0, 1, 0, 0];
const INVISIBLE = 3;
const STROKED = 1;
/** The share of a font's size that lies over its baseline, as core takes it. */
const ASCENT = 0.8;
const FILLING = [OPS.fill, OPS.eoFill, OPS.fillStroke, OPS.eoFillStroke, OPS.closeFillStroke, OPS.closeEOFillStroke];
/** A broader line is an area, on which text may stand. */
const THIN_LINE = 3;
const NAMES = new Map(Object.entries(OPS).map(([name, code]) => [code, name]));

/**
 * @param {import("pdfjs-dist").PDFPageProxy} page
 * @returns {Promise<import("reread").Page>}
 */
export async function drawingOf(page) {
  const [viewport, { fnArray, argsArray }] = [page.getViewport({ scale: 1 }), await page.getOperatorList()];
  const loaded = (/** @type {string} */ name) => new Promise((resolve) => page.commonObjs.get(name, resolve));
  const names = new Set(argsArray.filter((_, at) => fnArray[at] === OPS.dependency).flat());
  const fonts = await Promise.all(
    [...names].filter((name) => /_f\d/.test(name)).map(async (name) => [name, await loaded(name)]),
  );
  const pen = new Pen(viewport, Object.fromEntries(fonts), fieldWords(await page.getAnnotations(), viewport));
  fnArray.forEach((code, at) => /** @type {any} */ (pen)[NAMES.get(code) ?? ""]?.(...(argsArray[at] ?? [])));
  const { width, height } = viewport;
  return { width, height, words: [...pen.words, ...pen.fields.undrawn()], fills: pen.fills };
}

/** It has a method for each of pdf.js's operators that matters here. */
class Pen {
  /** @type {Word[]} */
  words = [];
  /** @type {Fill[]} */
  fills = [];
  /** @type {Pen["state"][]} */
  #saved = [];
  #clipsNextPath = false;
  #firstOfAnnotation = 0;
  #annotation = "";
  /** @type {{ text?: string, first: number }[]} */
  #marked = [];

  /**
   * @param {import("pdfjs-dist").PageViewport} viewport
   * @param {Record<string, any>} fonts
   * @param {ReturnType<typeof fieldWords>} fields
   */
  constructor(viewport, fonts, fields) {
    this.fonts = fonts;
    this.fields = fields;
    /** @type {(number | null)[]} For filling and for stroking. */
    const colours = [0, 0];
    this.state = {
      ...{ matrix: viewport.transform, clip: [0, 0, viewport.width, viewport.height], lineWidth: 1 },
      ...{ colours, opacities: [1, 1], ofGroups: 1, isBlended: false },
      ...{ font: fonts[""], size: 0, mode: 0, letterGap: 0, wordGap: 0, stretch: 1, leading: 0, rise: 0 },
      ...{ textMatrix: IDENTITY, lineStart: [0, 0], at: [0, 0] },
    };
    this.initial = { ...this.state };
  }

  save() {
    this.#saved.push({ ...this.state });
  }
  restore() {
    this.state = this.#saved.pop() ?? this.state;
  }
  /** @param {Matrix} matrix */
  transform(...matrix) {
    this.state.matrix = Util.transform(this.state.matrix, matrix);
  }
  /** @param {Matrix | null} matrix @param {Box | null} box */
  paintFormXObjectBegin(matrix, box) {
    this.save();
    this.transform(...(matrix ?? IDENTITY));
    if (box) this.state.clip = this.#visible(box);
  }
  paintFormXObjectEnd = this.restore;
  beginGroup() {
    this.save();
    Object.assign(this.state, { ofGroups: this.state.ofGroups * this.state.opacities[0], opacities: [1, 1] });
  }
  endGroup = this.restore;
  /** @param {string} id @param {Box | null} box @param {Matrix} placement @param {Matrix} matrix */
  beginAnnotation(id, box, placement, matrix) {
    [this.state, this.#annotation, this.#firstOfAnnotation] = [{ ...this.initial }, id, this.words.length];
    if (box) this.state.clip = this.#visible(box);
    this.transform(...Util.transform(placement, matrix));
  }
  endAnnotation() {
    this.words.push(...this.fields.shown(this.#annotation, this.words.splice(this.#firstOfAnnotation)));
  }

  /** @param {string} [_tag] @param {unknown} [_id] @param {string} [text] Its `/ActualText`, which build.js has pdf.js give. */
  beginMarkedContentProps(_tag, _id, text) {
    this.#marked.push({ text: this.#marked.some((outer) => outer.text) ? undefined : text, first: this.words.length });
  }
  beginMarkedContent = () => this.beginMarkedContentProps();
  endMarkedContent() {
    const { text, first = 0 } = this.#marked.pop() ?? {};
    if (text && first < this.words.length)
      this.words.push({ ...this.words[first], text, replaces: this.words.length - first });
  }

  /** @param {[string, any][]} settings */
  setGState(settings) {
    for (const [key, value] of settings) {
      if (key === "ca" || key === "CA") this.state.opacities = this.state.opacities.with(Number(key === "CA"), value);
      if (key === "BM") this.state.isBlended = value !== "source-over";
      if (key === "SMask") this.state.isBlended ||= Boolean(value);
      if (key === "LW") this.setLineWidth(value);
      if (key === "Font") this.setFont(value[0], value[1]);
    }
  }
  /** @param {number} which @param {unknown} [colour] Anything but "#rrggbb" is a pattern. */
  #setColour(which, colour) {
    const number = typeof colour === "string" && colour.startsWith("#") ? parseInt(colour.slice(1), 16) : null;
    this.state.colours = this.state.colours.with(which, number);
  }
  setFillRGBColor = (/** @type {unknown} */ colour) => this.#setColour(0, colour);
  setFillColorN = this.setFillRGBColor;
  setStrokeRGBColor = (/** @type {unknown} */ colour) => this.#setColour(1, colour);
  setStrokeColorN = this.setStrokeRGBColor;
  setLineWidth = (/** @type {number} */ width) => (this.state.lineWidth = width);

  clip = () => (this.#clipsNextPath = true);
  eoClip = this.clip;
  /** @param {number} operator @param {(ArrayLike<number> | null)[]} path @param {Box | null} box */
  constructPath(operator, [steps], box) {
    const { matrix, lineWidth, colours } = this.state;
    // A rectangle is a move and three or four lines, each with its point, and a close.
    const points = Array.from(steps?.length && steps.length <= 16 ? steps : []).filter((_, at) => at % 3 > 0);
    const isRectangle =
      points.length >= 8 && points.every((value, at) => [box?.[at % 2], box?.[2 + (at % 2)]].includes(value));
    if (box && FILLING.includes(operator)) this.#fill(box, { colour: colours[0], partial: !isRectangle });
    if (box && operator === OPS.stroke && lineWidth * Math.hypot(matrix[0], matrix[1]) > THIN_LINE) {
      this.#fill(
        [...box].map((edge, at) => edge + ((at < 2 ? -1 : 1) * lineWidth) / 2),
        { partial: true },
      );
    }
    if (this.#clipsNextPath) this.state.clip = this.#visible(box ?? [0, 0, 0, 0]);
    this.#clipsNextPath = false;
  }
  shadingFill = () => this.#fill(null, { partial: true });
  // Whether a picture has a mask is not known here, so none counts as hiding what is under it.
  paintImageXObject = () => this.#fill([0, 0, 1, 1], { picture: true, partial: true });
  paintInlineImageXObject = this.paintImageXObject;
  paintImageMaskXObject = this.paintImageXObject;
  paintSolidColorImageMask = () => this.#fill([0, 0, 1, 1], { colour: this.state.colours[0] });

  /** @param {Box | null} box @param {Partial<Fill>} kind */
  #fill(box, kind) {
    const { opacities, ofGroups, isBlended, clip } = this.state;
    const [left, top, right, bottom] = box ? this.#visible(box) : clip;
    const paint = isBlended || (kind.colour === null && !kind.picture) ? { colour: null, opacity: 0 } : {};
    this.fills.push({
      left,
      top,
      right,
      bottom,
      opacity: opacities[0] * ofGroups,
      after: this.words.length,
      ...kind,
      ...paint,
    });
  }

  /** @param {Box} box */
  #visible(box) {
    const onPage = [Infinity, Infinity, -Infinity, -Infinity];
    Util.axialAlignedBoundingBox(box, this.state.matrix, onPage);
    return Util.intersect(onPage, this.state.clip) ?? [0, 0, 0, 0];
  }

  beginText = () => this.setTextMatrix(IDENTITY);
  /** @param {Matrix} textMatrix */
  setTextMatrix(textMatrix) {
    Object.assign(this.state, { textMatrix, lineStart: [0, 0], at: [0, 0] });
  }
  /** @param {number} x @param {number} y */
  moveText(x, y) {
    this.state.at = this.state.lineStart = [this.state.lineStart[0] + x, this.state.lineStart[1] + y];
  }
  /** @param {number} x @param {number} y */
  setLeadingMoveText(x, y) {
    this.setLeading(-y);
    this.moveText(x, y);
  }
  nextLine = () => this.moveText(0, -this.state.leading);
  /** @param {string} name @param {number} size */
  setFont(name, size) {
    Object.assign(this.state, { font: this.fonts[name], size });
  }
  setLeading = (/** @type {number} */ leading) => (this.state.leading = leading);
  setCharSpacing = (/** @type {number} */ gap) => (this.state.letterGap = gap);
  setWordSpacing = (/** @type {number} */ gap) => (this.state.wordGap = gap);
  setHScale = (/** @type {number} */ percent) => (this.state.stretch = percent / 100);
  setTextRise = (/** @type {number} */ rise) => (this.state.rise = rise);
  setTextRenderingMode = (/** @type {number} */ mode) => (this.state.mode = mode);

  /** @param {(number | { unicode: string, width: number, isSpace: boolean })[]} glyphs A number moves the pen back. */
  showText(glyphs) {
    const { font, size, stretch, rise, letterGap, wordGap, mode, colours, opacities, ofGroups, clip } = this.state;
    const [a, b, c, d, e, f] = Util.transform(this.state.matrix, this.state.textMatrix);
    const [along, sign] = [font?.vertical ? [-c, -d] : [a * stretch, b * stretch], Math.sign(size)];
    const [scale, angle] = [Math.hypot(...along), Math.atan2(sign * along[1], sign * along[0])];
    const paint = Number(mode % 4 === STROKED || (mode % 4 === 2 && colours[0] === 0xffffff));
    const opacity = mode % 4 === INVISIBLE ? 0 : opacities[paint] * ofGroups;
    let [x, y] = this.state.at;
    for (const glyph of glyphs) {
      let step = (-Number(glyph) * size) / 1000;
      if (typeof glyph !== "number") {
        const advance = font?.vertical ? size : glyph.width * (font?.fontMatrix?.[0] ?? 0.001) * size;
        const width = Math.abs(advance) * scale;
        let height = Math.abs((size * (a * d - b * c)) / Math.hypot(a, b));
        // A Type 3 font has a scale of its own choosing, so only its widths tell its size.
        if (font?.isType3Font && !(width > 0.15 * height && width < 1.5 * height)) height = 2 * width;
        const [startX, startY] = [a * x + c * (y + rise) + e, b * x + d * (y + rise) + f];
        const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
        const [half, up] = [width / 2, 0.3 * height];
        const centre = [startX + half * cos + up * sin, startY + half * sin - up * cos];
        const clipped = centre.some((value, axis) => value < clip[axis] || value > clip[axis + 2]);
        const [left, top] = [startX + ASCENT * height * sin, startY - ASCENT * height * cos];
        const ink = { colour: colours[paint], opacity, clipped };
        const text = glyph.unicode.normalize(/[\ufb00-\ufdff\ufe70-\ufefc]/.test(glyph.unicode) ? "NFKC" : "NFC");
        if (Number.isFinite(left + top + width + height))
          this.words.push({ text, left, top, width, height, degrees: (angle * 180) / Math.PI, ink });
        step = advance + letterGap + (glyph.isSpace ? wordGap : 0);
      }
      if (font?.vertical) y -= typeof glyph === "number" ? -step : step;
      else x += step * stretch;
    }
    this.state.at = [x, y];
  }
}
