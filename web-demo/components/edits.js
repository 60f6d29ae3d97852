// Changes to a record that reach further than one value.

import { childPointer, displayed, fieldName, isObject, isSame, keysOf, valueAt, withValue } from "./record.js";

const GONE = Symbol("gone");

/**
 * A record without one row. What its self-check fields say of that row goes, and later rows are renumbered there.
 * @param {unknown} record
 * @param {string} list
 * @param {number} at
 * @param {string[]} selfChecks Their pointers.
 */
export function withoutRow(record, list, at, selfChecks) {
  const steps = keysOf(list);
  /** @param {string} path Such as `/items/2/amount`, `items.2.amount` or `items[2].amount`. */
  function renumbered(path) {
    const found = [...path.matchAll(/[^/.[\]#$]+/g)];
    const row = found[steps.length];
    if (!steps.every((step, depth) => found[depth]?.[0] === step) || !/^\d+$/.test(row?.[0] ?? "")) return path;
    if (Number(row[0]) <= at) return Number(row[0]) === at ? GONE : path;
    return path.slice(0, row.index) + (Number(row[0]) - 1) + path.slice(row.index + row[0].length);
  }
  /**
   * @param {unknown} value
   * @returns {unknown}
   */
  function followed(value) {
    if (typeof value === "string") return renumbered(value);
    if (Array.isArray(value)) return value.map(followed).filter((item) => item !== GONE);
    if (!isObject(value)) return value;
    const entries = Object.entries(value).map(([key, inner]) => [key, followed(inner)]);
    return entries.some(([, inner]) => inner === GONE) ? GONE : Object.fromEntries(entries);
  }
  const shortened = withValue(record, steps, valueAt(record, list).toSpliced(at, 1));
  return selfChecks.reduce((changed, pointer) => {
    const account = valueAt(changed, pointer);
    return Array.isArray(account) ? withValue(changed, keysOf(pointer), followed(account)) : changed;
  }, shortened);
}

/**
 * Puts a person's edits on top of a record that has changed since they began. Where both changed a value, the
 * person's stands, and `clashes` has what that changes.
 * @param {unknown} base
 * @param {unknown} edited
 * @param {unknown} stored
 */
export function rebase(base, edited, stored) {
  /** @type {ReturnType<typeof changes>} */
  const clashes = [];
  /** @type {(base: any, ours: any, theirs: any, pointer: string) => unknown} */
  const merge = (base, ours, theirs, pointer) => {
    if (isSame(ours, base) || isSame(ours, theirs)) return theirs;
    if (isSame(theirs, base)) return ours;
    const inner = (/** @type {string | number} */ key) => {
      const [before, mine, other] = [base, ours, theirs].map((parent) => valueAt(parent, childPointer("", key)));
      return merge(before, mine, other, childPointer(pointer, key));
    };
    if (isObject(ours) && isObject(theirs)) {
      const entries = Object.keys({ ...theirs, ...ours }).map((key) => [key, inner(key)]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    const rows = [base, ours, theirs].every(Array.isArray) ? matched(base, ours, theirs) : undefined;
    if (rows) return rows.map(([before, mine, other], at) => merge(before, mine, other, childPointer(pointer, at)));
    clashes.push(...changes(theirs, ours, pointer));
    return ours;
  };
  return { record: merge(base, edited, stored, ""), clashes };
}

/**
 * Each row of the merged list, as it was, as we have it and as they do. Undefined if both have added or removed rows,
 * or one has edited a row that the other has removed.
 * @param {unknown[]} base
 * @param {unknown[]} ours
 * @param {unknown[]} theirs
 */
function matched(base, ours, theirs) {
  const [moved, inPlace] = ours.length === base.length ? [theirs, ours] : [ours, theirs];
  const from = origins(base, moved);
  if (inPlace.length !== base.length || base.some((row, at) => !from.includes(at) && !isSame(row, inPlace[at]))) return;
  return moved.map((row, at) => {
    const [before, other] = [base[from[at]], inPlace[from[at]]];
    return moved === ours ? [before, row, other] : [before, other, row];
  });
}

/**
 * For each row of a changed list, its index in the old one, or -1 if it is new.
 * @param {unknown[]} before
 * @param {unknown[]} after
 */
function origins(before, after) {
  if (before.length === after.length) return [...after.keys()];
  const isAlike = (/** @type {unknown} */ one, /** @type {unknown} */ other) =>
    isObject(one) && isObject(other) && changes(one, other).length * 2 < Object.keys(one).length;
  const [from, free] = [after.map(() => -1), new Set(before.keys())];
  for (const fits of [isSame, isAlike]) {
    for (const at of after.keys()) {
      if (from[at] < 0) from[at] = [...free].find((old) => fits(before[old], after[at])) ?? -1;
      free.delete(from[at]);
    }
  }
  return from;
}

/**
 * The values and rows in which two records differ.
 * @param {any} before
 * @param {any} after
 * @returns {{ pointer: string, before: unknown, after: unknown }[]}
 */
export function changes(before, after, pointer = "") {
  if (isSame(before, after)) return [];
  if (isObject(before) && isObject(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      changes(before[key], after[key], childPointer(pointer, key)),
    );
  }
  if (!Array.isArray(before) || !Array.isArray(after)) return [{ pointer, before, after }];
  const from = origins(before, after);
  return [
    ...before.flatMap((row, at) => (from.includes(at) ? [] : changes(row, null, childPointer(pointer, at)))),
    ...after.flatMap((row, at) => changes(before[from[at]], row, childPointer(pointer, at))),
  ];
}

/**
 * A change as a sentence.
 * @param {ReturnType<typeof changes>[number]} change
 */
export function told({ pointer, before, after }) {
  /** @type {(value: unknown) => string} */
  const brief = (value) =>
    isObject(value) || Array.isArray(value)
      ? Object.values(value).map(brief).filter(Boolean).join(", ")
      : displayed(value);
  const [old, now] = [before, after].map((value) => brief(value).replace(/(?<=^.{80}).+/s, "…") || "no value");
  return `${fieldName(pointer)}: ${old} → ${now}`;
}
