// Values as the log writes them, and copies to compare them with.
"use strict";

const MOST_ITEMS = 1000;
/** With the items of all the containers inside it. Without this, a list that holds itself would never end. */
const MOST_ITEMS_IN_ALL = 50_000;
const DEEPEST_NESTING = 8;
const LEFT_OUT = '?"..."';

/**
 * @param {any} value
 * @returns {boolean}
 */
function isList(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** @param {any} value */
function isContainer(value) {
  if (typeof value !== "object" || value === null) return false;
  if (isList(value) || value instanceof Set || value instanceof Map) return true;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/**
 * What a container holds. A map and a plain object give their keys and values in turn.
 * @param {any} container
 * @returns {ArrayLike<unknown>}
 */
function contents(container) {
  if (isList(container)) return container;
  if (container instanceof Set) return [...container];
  const keysAndValues = [];
  for (const [key, value] of container instanceof Map ? container : Object.entries(container)) {
    keysAndValues.push(key, value);
  }
  return keysAndValues;
}

/** A container as it was, as far as the log shows it. */
class Copy {
  /** @type {unknown[]} */
  items = [];

  /**
   * @param {any} container
   * @param {number} levels How many more it may have inside one another.
   * @param {number} room How many items it may have in all.
   */
  constructor(container, levels, room) {
    const all = contents(container);
    const shown = Math.min(all.length, MOST_ITEMS);
    this.container = container;
    this.length = all.length;
    this.isLeftOut = levels === 0 || room < shown;
    for (let index = 0; index < shown && !this.isLeftOut; index++) {
      this.items.push(snapshot(all[index], levels - 1, room / shown));
    }
  }
}

/**
 * What stays as the value is now.
 * @param {unknown} value
 */
function snapshot(value, levels = DEEPEST_NESTING, room = MOST_ITEMS_IN_ALL) {
  return isContainer(value) ? new Copy(value, levels, room) : value;
}

/**
 * @param {unknown} value
 * @param {unknown} old A snapshot.
 */
function isUnchanged(value, old) {
  if (!(old instanceof Copy)) return Object.is(value, old);
  if (value !== old.container) return false;
  const all = contents(value);
  if (all.length !== old.length) return false;
  for (let index = 0; index < old.items.length; index++) {
    const item = all[index];
    if (item !== old.items[index] && !isUnchanged(item, old.items[index])) return false;
  }
  return true;
}

/**
 * @param {any} value A snapshot.
 * @returns {string}
 */
function written(value) {
  switch (typeof value) {
    case "number":
    case "bigint":
    case "boolean":
      return String(value);
    case "string":
      return JSON.stringify(value.length > MOST_ITEMS ? `${value.slice(0, MOST_ITEMS)}...` : value);
    case "undefined":
      return "null";
    default:
      if (value === null) return "null";
      return value instanceof Copy ? writtenCopy(value) : `?${JSON.stringify(described(value))}`;
  }
}

/** @param {Copy} copy */
function writtenCopy({ container, items, length, isLeftOut }) {
  if (isLeftOut) return LEFT_OUT;
  const hasKeys = !isList(container) && !(container instanceof Set);
  const width = hasKeys ? 2 : 1;
  const parts = [];
  for (let index = 0; index < items.length; index += width) {
    parts.push(hasKeys ? `${written(items[index])}:${written(items[index + 1])}` : written(items[index]));
  }
  if (length > items.length) parts.push(`..${(length - items.length) / width}`);
  if (isList(container)) return `[${parts.join(",")}]`;
  return parts.length === 0 && !hasKeys ? "{,}" : `{${parts.join(",")}}`;
}

/** @param {any} value */
function described(value) {
  const name = value.constructor?.name ?? typeof value;
  return ["number", "string"].includes(typeof value.val) ? `${name}(${value.val})` : name;
}

module.exports = { Copy, LEFT_OUT, MOST_ITEMS, contents, isContainer, isList, isUnchanged, snapshot, written };
