// Core knows a painted area only as a box. For a shape or a picture, this finds what it paints at each word.

/** @import { Fill, Word } from "reread" */
/** @typedef {{ path: Path2D, rule: CanvasFillRule, lineWidth?: number }} Shape With a width, it is the path's stroke. */
/** @typedef {{ fill: Fill, shapes: Shape[], picture?: { load: () => Promise<any>, matrix: number[] } }} Paint */

/** The share of a font's size that lies over its baseline, as core takes it. */
export const ASCENT = 0.8;
/** Around the middle of a letter, in sizes of its font. The stroke of a pen crosses a letter, and does not cover them all. */
const POINTS = [0, 1, 2, 3, 4].map((at) => (at === 0 ? [0, 0] : [at % 2 ? 0.2 : -0.2, at > 2 ? 0.2 : -0.2]));
const LARGEST_SIDE = 1200;
/** Colours that differ by less, of 255, are one. */
const SAME = 16;

const canvas = (width = 1, height = 1) =>
  /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));
const tester = canvas();

/** @param {Shape[]} shapes @param {number[]} point */
export function isWithin(shapes, [x, y]) {
  return shapes.every(({ path, rule, lineWidth }) => {
    tester.lineWidth = lineWidth ?? 1;
    return lineWidth ? tester.isPointInStroke(path, x, y) : tester.isPointInPath(path, x, y, rule);
  });
}

/** The middle of a small letter. @param {Word} word */
export function centre({ left, top, width, height, degrees = 0 }) {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const [along, down] = [width / 2, (ASCENT - 0.3) * height];
  return [left + along * cos - down * sin, top + along * sin + down * cos];
}

/**
 * @param {Paint[]} paints
 * @param {Word[]} words
 */
export async function fillsOf(paints, words) {
  const letters = words.map((word, number) => ({ word, number, middle: centre(word) }));
  /** @type {Fill[][]} */
  const fills = [];
  for (const { fill, shapes, picture } of paints) {
    if (!picture && shapes.length === 0) {
      fills.push([fill]);
      continue;
    }
    const within = letters.filter(
      ({ middle: [x, y] }) => fill.left <= x && x <= fill.right && fill.top <= y && y <= fill.bottom,
    );
    const isInQuestion = within.some(
      ({ word, number }) => number < fill.after || ((word.ink?.colour ?? 0) & 0xc0c0c0) === 0xc0c0c0,
    );
    const pixelAt = picture && isInQuestion ? await pixelsOf(picture) : undefined;
    const own = within.flatMap(({ word: { height, width }, middle: [x, y] }) => {
      const points = POINTS.map(([across, down]) => [x + across * height, y + down * height]);
      const inside = points.filter((point) => isWithin(shapes, point));
      const reach = Math.max(Math.min(width, height) / 2, 0.23 * height);
      const place = { ...fill, left: x - reach, top: y - reach, right: x + reach, bottom: y + reach, picture: false };
      if (!picture) return inside.length > 0 ? [{ ...place, partial: inside.length < points.length }] : [];
      const [first, ...others] = pixelAt && inside.length === points.length ? points.map(pixelAt) : [];
      const isPlain =
        first?.[3] === 255 && others.every((it) => it.every((part, at) => Math.abs(part - first[at]) < SAME));
      return isPlain ? [{ ...place, partial: false, colour: (first[0] << 16) | (first[1] << 8) | first[2] }] : [];
    });
    // Paper lies behind every word of a scan's OCR, and does not hide it.
    const isScan =
      within.length > letters.length / 2 &&
      within.every(({ word, number }) => number < fill.after || word.ink?.opacity === 0);
    fills.push(
      picture
        ? isScan
          ? [{ ...fill, partial: pixelAt?.([fill.left + 1, fill.top + 1])[3] !== 255 }]
          : [fill, ...own]
        : own,
    );
  }
  return fills.flat();
}

/** @param {NonNullable<Paint["picture"]>} picture */
async function pixelsOf({ load, matrix }) {
  const { bitmap, data, width = 0, height = 0 } = (await load()) ?? {};
  const channels = data?.length / (width * height);
  if (!bitmap && channels !== 3 && channels !== 4) return undefined;
  const [columns, rows] = bitmap ? [width, height].map((side) => Math.min(side, LARGEST_SIDE)) : [width, height];
  const drawn = bitmap && canvas(columns, rows);
  drawn?.drawImage(bitmap, 0, 0, columns, rows);
  const [pixels, step] = drawn ? [drawn.getImageData(0, 0, columns, rows).data, 4] : [data, channels];
  const fromPage = new DOMMatrix(matrix).inverse();
  return (/** @type {number[]} */ [across, down]) => {
    const { x, y } = fromPage.transformPoint({ x: across, y: down });
    const start = step * (Math.floor((1 - y) * rows) * columns + Math.floor(x * columns));
    const isInside = x >= 0 && x < 1 && y > 0 && y <= 1;
    return isInside ? [...pixels.subarray(start, start + 3), step === 4 ? pixels[start + 3] : 255] : [0, 0, 0, 0];
  };
}
