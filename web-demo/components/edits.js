// Changes to a record that reach further than one value.

import { childPointer, isObject, isSame, keysOf, valueAt, withValue } from "./record.js";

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
 * person's stands, and `clashes` has the other.
 * @param {unknown} base
 * @param {unknown} edited
 * @param {unknown} stored
 */
export function rebase(base, edited, stored) {
  /** @type {{ pointer: string, theirs: unknown }[]} */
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
    // Once rows have come or gone, nothing tells which belong together.
    const haveSameRows = [base, ours, theirs].every((list) => Array.isArray(list) && list.length === base.length);
    if (haveSameRows) return [...ours.keys()].map(inner);
    clashes.push({ pointer, theirs });
    return ours;
  };
  return { record: merge(base, edited, stored, ""), clashes };
}
