// The containers that have a name, and what changes in them.
"use strict";

const { LEFT_OUT, MOST_ITEMS, isContainer, isList, isUnchanged, snapshot, written } = require("./values.cjs");

/** A list that has collected this many strings or containers is compared by its end alone. */
const LONG = 32;
/** A set or a map that is larger than this is written again only when its size has changed. */
const LARGE = 100;
/** Of a huge table, only so many cells are followed. */
const MOST_CELLS = 50_000;
const ITEM_NESTING = 7;

class Watched {
  names = 0;
  length = 0;
  isLong = false;
  /** @type {unknown[]} For a list, a snapshot of each item, or its `Watched` if it has a name of its own. */
  items = [];
  /** @type {unknown} For any other container, a snapshot of the whole. */
  whole;

  /**
   * @param {number} id
   * @param {any} value
   */
  constructor(id, value) {
    this.id = id;
    this.value = value;
  }
}

class Objects {
  /** @type {Map<unknown, Watched>} */
  live = new Map();
  count = 0;

  /** @param {import("./log.cjs").Log} log */
  constructor(log) {
    this.log = log;
  }

  /**
   * One more name is bound to the container. Gives its id in the log.
   * @param {unknown} value
   */
  hold(value) {
    let watched = this.live.get(value);
    if (!watched) {
      watched = new Watched(++this.count, value);
      this.live.set(value, watched);
      this.writeWhole(watched);
    }
    watched.names++;
    return watched.id;
  }

  /** @param {unknown} value Any value that a name has lost. */
  release(value) {
    const watched = typeof value === "object" && this.live.get(value);
    if (watched && --watched.names === 0) this.live.delete(value);
  }

  compare() {
    for (const watched of this.live.values()) {
      const { value } = watched;
      if (isList(value)) {
        this.compareList(watched);
      } else if (watched.length > LARGE ? value.size !== watched.length : !isUnchanged(value, watched.whole)) {
        this.writeWhole(watched);
      }
    }
  }

  /** @param {Watched} watched */
  compareList(watched) {
    const { id, value, items, length } = watched;
    const common = Math.min(value.length, length);
    const first = watched.isLong ? Math.max(common - 1, 0) : 0;
    const changed = [];
    for (let index = first; index < Math.min(common, MOST_ITEMS); index++) {
      const item = value[index];
      if (item !== items[index] && !this.isAsWritten(item, items[index])) changed.push(index);
    }
    // After `shift` or `splice`, all the later items have moved.
    const hasMoved = changed.length > 0 && value.length !== length;
    if (hasMoved || value.length > length + MOST_ITEMS) return this.writeWhole(watched);

    for (const index of changed) this.log.write(`S ${id} ${index} ${this.item(watched, index)}\n`);
    if (value.length < length) this.log.write(`- ${id} ${value.length}\n`);
    for (let index = length; index < value.length; index++) {
      this.log.write(`+ ${id} ${this.item(watched, index)}\n`);
      watched.isLong ||= index >= LONG && (typeof value[index] === "string" || isContainer(value[index]));
    }
    watched.length = value.length;
  }

  /**
   * @param {unknown} item
   * @param {unknown} old
   */
  isAsWritten(item, old) {
    return old instanceof Watched ? old.value === item && old.names > 0 : isUnchanged(item, old);
  }

  /** @param {Watched} watched */
  writeWhole(watched) {
    const { id, value } = watched;
    watched.length = isList(value) ? value.length : value instanceof Set || value instanceof Map ? value.size : 0;
    if (!isList(value)) {
      watched.whole = snapshot(value);
      return this.log.write(`O ${id} ${written(watched.whole)}\n`);
    }
    const parts = [];
    for (let index = 0; index < Math.min(value.length, MOST_ITEMS); index++) parts.push(this.item(watched, index));
    if (value.length > MOST_ITEMS) parts.push(`..${value.length - MOST_ITEMS}`);
    this.log.write(`O ${id} [${parts.join(",")}]\n`);
  }

  /**
   * Takes one item's snapshot anew, and writes it: by its id, if it has a name of its own.
   * @param {Watched} list
   * @param {number} index
   */
  item(list, index) {
    const item = list.value[index];
    const named = this.live.get(item);
    const room = list.isLong ? MOST_CELLS : MOST_CELLS / Math.min(list.value.length, MOST_ITEMS);
    const kept = named ?? snapshot(item, ITEM_NESTING, room);
    if (index < MOST_ITEMS) list.items[index] = kept;
    if (named === list) return LEFT_OUT;
    return named ? `@${named.id}` : written(kept);
  }
}

module.exports = { Objects };
