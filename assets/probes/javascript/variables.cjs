// The variables of one call, or the globals, and the records of their values.
"use strict";

const { isContainer, snapshot, written } = require("./values.cjs");

/** The fields of an object are shown in brief. */
const FIELD_NESTING = 3;
const FIELD_ITEMS = 1000;

class Variable {
  /** @type {unknown} */
  value;
  /** The log has it. A function is never shown. */
  isShown = false;
  /** As the log last had them, for an object of a class. */
  fields = "";

  /**
   * @param {string} name
   * @param {number} block How many blocks of its function it is inside.
   */
  constructor(name, block) {
    this.name = name;
    this.block = block;
  }
}

class Variables {
  /** @type {Variable[]} The innermost last. */
  all = [];

  /**
   * @param {import("./objects.cjs").Objects} objects
   * @param {"V" | "G"} letter
   */
  constructor(objects, letter) {
    this.objects = objects;
    this.log = objects.log;
    this.letter = letter;
  }

  /** @param {string} name */
  find(name) {
    for (let index = this.all.length - 1; index >= 0; index--) {
      if (this.all[index].name === name) return this.all[index];
    }
    return undefined;
  }

  /**
   * @param {string} name
   * @param {number} block
   * @param {unknown} value
   */
  declare(name, block, value) {
    let variable = this.find(name);
    if (!variable || variable.block < block) {
      variable = new Variable(name, block);
      this.all.push(variable);
    }
    this.set(variable, value, this.letter);
  }

  /**
   * @param {Variable} variable
   * @param {unknown} value
   * @param {string} letter
   */
  set(variable, value, letter) {
    if ((variable.isShown && Object.is(variable.value, value)) || typeof value === "function") return;
    const old = variable.value;
    const text = isContainer(value) ? `@${this.objects.hold(value)}` : written(value);
    this.log.write(`${letter} ${variable.name} ${value === undefined ? "undefined" : text}\n`);
    variable.value = value;
    variable.isShown = true;
    variable.fields = "";
    this.objects.release(old);
    this.compareFieldsOf(variable);
  }

  compareFields() {
    for (const variable of this.all) {
      if (variable.fields) this.compareFieldsOf(variable);
    }
  }

  /** @param {Variable} variable */
  compareFieldsOf(variable) {
    const { name, value } = variable;
    // What has `on` is a stream of Node.js, or the like.
    if (typeof value !== "object" || value === null || isContainer(value) || "on" in value) return;
    const fields = written(snapshot({ ...value }, FIELD_NESTING, FIELD_ITEMS));
    if (fields !== variable.fields) this.log.write(`F ${this.letter} ${name} ${fields}\n`);
    variable.fields = fields;
  }

  /**
   * Drops those that are inside more blocks than this.
   * @param {number} block
   */
  leaveBlocks(block) {
    for (let index = this.all.length - 1; index >= 0; index--) {
      if (this.all[index].block <= block) continue;
      const [{ name, value, isShown }] = this.all.splice(index, 1);
      const hidden = this.find(name);
      if (hidden) this.writeAgain(hidden);
      else if (isShown) this.log.write(`U ${name}\n`);
      this.objects.release(value);
    }
  }

  /** @param {Variable} variable */
  writeAgain(variable) {
    if (!variable.isShown) return;
    variable.isShown = false;
    this.set(variable, variable.value, this.letter);
  }

  /** The log drops a call's variables when it returns or yields. */
  releaseAll() {
    for (const variable of this.all) this.objects.release(variable.value);
  }

  /** Writes them all to a log that has dropped them. */
  restoreAll() {
    for (const variable of this.all.filter((variable) => variable.isShown)) {
      const { value } = variable;
      variable.value = undefined;
      variable.isShown = false;
      this.set(variable, value, this.letter);
    }
  }
}

module.exports = { Variables };
