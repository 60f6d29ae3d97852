// Follows what pdf.js would draw on a page, and notes each glyph and each painted area. Core tells from those what
// a person sees. `getTextContent` cannot serve: it knows no colours, and gives hidden text like any other.

import { OPS, Util } from "pdfjs-dist";
import { fieldWords } from "./pdf-fields.js";
import { ASCENT, centre, fillsOf, isWithin } from "./pdf-paints.js";

/** @import { Fill, Word } from "reread" */
/** @import { Paint, Shape } from "./pdf-paints.js" */
/** @typedef {number[]} Matrix */
/** @typedef {number[]} Box Left, top, right and bottom. */

const IDENTITY = [1, 0, 0, 1, 0, 0];
const INVISIBLE = 3;
const STROKED = 1;
const FILLING = [OPS.fill, OPS.eoFill, OPS.fillStroke, OPS.eoFillStroke, OPS.closeFillStroke, OPS.closeEOFillStroke];
const EVEN_ODD = [OPS.eoFill, OPS.eoFillStroke, OPS.closeEOFillStroke];
/** pdf.js writes a path as the number of each of these, and then its coordinates. */
const PATH_STEPS = /** @type {const} */ ([
  ["moveTo", 2],
  ["lineTo", 2],
  ["bezierCurveTo", 6],
  ["quadraticCurveTo", 4],
  ["closePath", 0],
]);
/** A broader line is an area, on which text may stand. */
const THIN_LINE = 3;
const NAMES = new Map(Object.entries(OPS).map(([name, code]) => [code, name]));

/**
 * @param {import("pdfjs-dist").PDFPageProxy} page
 * @param {{ isVisible(rule: unknown): boolean }} layers
 * @returns {Promise<import("reread").Page>}
 */
export async function drawingOf(page, layers) {
  const [viewport, { fnArray, argsArray }] = [page.getViewport({ scale: 1 }), await page.getOperatorList()];
  const load = (/** @type {string} */ name) =>
    new Promise((resolve) => (name.startsWith("g_") ? page.commonObjs : page.objs).get(name, resolve));
  const names = new Set(argsArray.filter((_, at) => fnArray[at] === OPS.dependency).flat());
  const fonts = await Promise.all(
    [...names].filter((name) => /_f\d/.test(name)).map(async (name) => [name, await load(name)]),
  );
  const fields = fieldWords(await page.getAnnotations(), viewport);
  const pen = new Pen(viewport, { fonts: Object.fromEntries(fonts), fields, layers, load });
  fnArray.forEach((code, at) => /** @type {any} */ (pen)[NAMES.get(code) ?? ""]?.(...(argsArray[at] ?? [])));
  const [{ width, height }, words] = [viewport, [...pen.words, ...fields.undrawn()]];
  return { width, height, words, fills: await fillsOf(pen.paints, words) };
}

/** @param {ArrayLike<number>} steps @param {Matrix} matrix */
function pathOf(steps, matrix) {
  const [own, onPage] = [new Path2D(), new Path2D()];
  for (let at = 0; at < steps.length;) {
    const [name, count] = PATH_STEPS[steps[at++]];
    /** @type {any} */ (own)[name](...Array.from({ length: count }, () => steps[at++]));
  }
  onPage.addPath(own, new DOMMatrix(matrix));
  return onPage;
}

/** It has a method for each of pdf.js's operators that matters here. */
class Pen {
  /** @type {Word[]} */
  words = [];
  /** @type {Paint[]} */
  paints = [];
  /** @type {Pen["state"][]} */
  #saved = [];
  /** @type {CanvasFillRule | undefined} */
  #nextClip;
  #firstOfAnnotation = 0;
  #annotation = "";
  /** @type {{ text?: string, first: number, isOff: boolean }[]} */
  #marked = [];

  /**
   * @param {import("pdfjs-dist").PageViewport} viewport
   * @param {object} page
   * @param {Record<string, any>} page.fonts
   * @param {ReturnType<typeof fieldWords>} page.fields
   * @param {{ isVisible(rule: unknown): boolean }} page.layers
   * @param {(name: string) => Promise<any>} page.load
   */
  constructor(viewport, page) {
    this.page = page;
    /** @type {(number | null)[]} For filling and for stroking. */
    const colours = [0, 0];
    this.state = {
      ...{ matrix: viewport.transform, clip: [0, 0, viewport.width, viewport.height], lineWidth: 1 },
      ...{
        colours,
        opacities: [1, 1],
        ofGroups: 1,
        isBlended: false,
        isInverted: false,
        isInMask: false,
        clipShapes: /** @type {Shape[]} */ ([]),
      },
      ...{ font: page.fonts[""], size: 0, mode: 0, letterGap: 0, wordGap: 0, stretch: 1, leading: 0, rise: 0 },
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
  /** @param {{ smask?: unknown }} group */
  beginGroup({ smask }) {
    this.save();
    this.state.isInMask ||= Boolean(smask);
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
    this.words.push(...this.page.fields.shown(this.#annotation, this.words.splice(this.#firstOfAnnotation)));
  }

  /** @param {string} [tag] @param {unknown} [layer] @param {string} [text] Its `/ActualText`, which build.js has pdf.js give. */
  beginMarkedContentProps(tag, layer, text) {
    const isOff = this.#isOff || (tag === "OC" && !this.page.layers.isVisible(layer));
    this.#marked.push({ text: this.#marked.some((it) => it.text) ? undefined : text, first: this.words.length, isOff });
  }
  get #isOff() {
    return this.#marked.at(-1)?.isOff ?? false;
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
      if (key === "BM") this.state.isInverted = !["source-over", "multiply", "darken"].includes(value);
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

  clip = () => (this.#nextClip = "nonzero");
  eoClip = () => (this.#nextClip = "evenodd");
  /** @param {number} operator @param {(ArrayLike<number> | null)[]} path @param {Box | null} box */
  constructPath(operator, [steps], box) {
    const [{ matrix, lineWidth, colours, clipShapes }, clipRule] = [this.state, this.#nextClip];
    // A rectangle is a move and three or four lines, each with its point, and a close.
    const points = Array.from(steps && steps.length <= 17 ? steps : []).filter((_, at) => at % 3 > 0 && at < 15);
    const isUpright = matrix[0] * matrix[1] === 0;
    const corners = new Set(points.flatMap((x, at) => (at % 2 ? [] : [`${x} ${points[at + 1]}`])));
    const isRectangle =
      isUpright && corners.size === 4 && points.every((it, at) => it === box?.[at % 2] || it === box?.[2 + (at % 2)]);
    const shapes = (/** @type {CanvasFillRule} */ rule) =>
      isRectangle ? [] : [{ path: pathOf(steps ?? [], matrix), rule }];
    const breadth = lineWidth * Math.hypot(matrix[0], matrix[1]);
    if (box && FILLING.includes(operator)) {
      this.#fill(box, { colour: colours[0] }, shapes(EVEN_ODD.includes(operator) ? "evenodd" : "nonzero"));
    } else if (box && steps && operator === OPS.stroke && breadth > THIN_LINE) {
      const around = [...box].map((edge, at) => edge + ((at < 2 ? -1 : 1) * lineWidth) / 2);
      this.#fill(around, { colour: colours[1] }, [
        { path: pathOf(steps, matrix), rule: "nonzero", lineWidth: breadth },
      ]);
    }
    if (clipRule)
      Object.assign(this.state, {
        clip: this.#visible(box ?? [0, 0, 0, 0]),
        clipShapes: [...clipShapes, ...shapes(clipRule)],
      });
    this.#nextClip = undefined;
  }
  shadingFill = () => this.#fill(null, { colour: null });
  paintImageXObject = (/** @type {string} */ name) => this.#picture(() => this.page.load(name));
  paintInlineImageXObject = (/** @type {unknown} */ image) => this.#picture(async () => image);
  paintImageMaskXObject = () => this.#picture(async () => undefined);
  paintSolidColorImageMask = () => this.#fill([0, 0, 1, 1], { colour: this.state.colours[0] });

  /** @param {() => Promise<any>} load */
  #picture(load) {
    this.#fill([0, 0, 1, 1], { picture: true, partial: true }, [], { load, matrix: this.state.matrix });
  }

  /** @param {Box | null} box @param {Partial<Fill>} kind @param {Shape[]} shapes @param {Paint["picture"]} [picture] */
  #fill(box, kind, shapes = [], picture) {
    const { opacities, ofGroups, isBlended, isInMask, clip, clipShapes } = this.state;
    if (isInMask || this.#isOff) return;
    const [left, top, right, bottom] = box ? this.#visible(box) : clip;
    // What is unknown hides nothing, and may be the ground of any ink.
    const paint =
      isBlended || kind.colour === null ? { colour: null, opacity: 0 } : { opacity: opacities[0] * ofGroups };
    const fill = { left, top, right, bottom, after: this.words.length, ...kind, ...paint };
    this.paints.push({ fill, shapes: [...shapes, ...clipShapes], picture });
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
    Object.assign(this.state, { font: this.page.fonts[name], size });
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
    const colour = this.state.isInverted ? null : colours[paint];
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
        const [left, top] = [startX + ASCENT * height * sin, startY - ASCENT * height * cos];
        const text = glyph.unicode.normalize(/[\ufb00-\ufdff\ufe70-\ufefc]/.test(glyph.unicode) ? "NFKC" : "NFC");
        const word = { text, left, top, width, height, degrees: (angle * 180) / Math.PI };
        const middle = centre(word);
        const isOutside = middle.some((value, axis) => value < clip[axis] || value > clip[axis + 2]);
        const clipped = isOutside || this.#isOff || !isWithin(this.state.clipShapes, middle);
        if (Number.isFinite(left + top + width + height))
          this.words.push({ ...word, ink: { colour, opacity, clipped } });
        step = advance + letterGap + (glyph.isSpace ? wordGap : 0);
      }
      if (font?.vertical) y -= typeof glyph === "number" ? -step : step;
      else x += step * stretch;
    }
    this.state.at = [x, y];
  }
}
