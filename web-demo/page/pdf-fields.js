// The values of a PDF's form fields, where their appearance lacks them or is stale.

import { Util } from "pdfjs-dist";

/** @import { Word } from "reread" */

const BLACK = { colour: 0, opacity: 1 };
const USUAL_SIZE = 10;
const PADDING = 2;

/**
 * @param {any[]} annotations
 * @param {import("pdfjs-dist").PageViewport} viewport
 */
export function fieldWords(annotations, viewport) {
  const isShown = (/** @type {any} */ it) => it.fieldType && !(it.hidden || it.pushButton || it.password);
  const waiting = new Map(annotations.filter(isShown).map((field) => [field.id, field]));

  /** @param {string} id @param {Word[]} drawn Its appearance. */
  function shown(id, drawn) {
    const field = waiting.get(id);
    waiting.delete(id);
    const value = field && valueOf(field);
    if (typeof value !== "string") return drawn;
    if (field.fieldType === "Btn") return write(field, value, viewport);
    const letters = drawn
      .filter((word) => !word.ink?.clipped)
      .map((word) => word.text)
      .join("")
      .replace(/\s/g, "");
    // A script may have turned 1234.5 into $1,234.50.
    if ((letters === value.replace(/\s/g, "") && !field.comb) || (letters && field.actions?.Format)) return drawn;
    return [...drawn.map((word) => ({ ...word, ink: { ...BLACK, clipped: true } })), ...write(field, value, viewport)];
  }
  return { shown, undrawn: () => [...waiting.keys()].flatMap((id) => shown(id, [])) };
}

/** @param {any} field */
function valueOf({ fieldType, fieldValue, radioButton, buttonValue, exportValue, options }) {
  if (fieldType === "Btn") {
    const own = radioButton ? buttonValue : exportValue;
    return fieldValue && fieldValue !== "Off" && (!own || own === fieldValue) ? "☒" : "☐";
  }
  const named = (/** @type {string} */ value) =>
    options?.find((/** @type {any} */ it) => it.exportValue === value)?.displayValue ?? value;
  return [fieldValue ?? []].flat().map(named).join(", ") || undefined;
}

/**
 * @param {any} field
 * @param {string} value
 * @param {import("pdfjs-dist").PageViewport} viewport
 * @returns {Word[]}
 */
function write({ rect, rotation, multiLine, fieldType, textAlignment, defaultAppearanceData }, value, viewport) {
  const [box, degrees] = [[Infinity, Infinity, -Infinity, -Infinity], viewport.rotation - (rotation ?? 0)];
  Util.axialAlignedBoundingBox(rect, viewport.transform, box);
  const sides = [box[2] - box[0], box[3] - box[1]];
  const [across, down] = degrees % 180 === 0 ? sides : sides.reverse();
  const [lines, isBox] = [multiLine ? value.split(/[\r\n]+/) : [value], fieldType === "Btn"];
  const height = Math.min(isBox ? across : defaultAppearanceData?.fontSize || USUAL_SIZE, down / lines.length);
  const [pitch, room] = [Math.min(1.2 * height, down / lines.length), Math.max(across - 2 * PADDING, 0)];
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const [red, green, blue] = defaultAppearanceData?.fontColor ?? [0, 0, 0];
  return lines.map((line, number) => {
    const width = isBox ? height : Math.min(room, (height * line.length) / 2);
    // From the middle of the field.
    const x = isBox ? -width / 2 : ((room - width) * (textAlignment ?? 0) - room) / 2;
    const y = (multiLine ? pitch * (number + 0.5) - down / 2 : 0) - height / 2;
    const [left, top] = [(box[0] + box[2]) / 2 + x * cos - y * sin, (box[1] + box[3]) / 2 + x * sin + y * cos];
    return {
      text: line,
      left,
      top,
      width,
      height,
      degrees,
      ink: { ...BLACK, colour: (red << 16) | (green << 8) | blue },
    };
  });
}
