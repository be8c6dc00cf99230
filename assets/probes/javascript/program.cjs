// The user's file, and the way into it.
"use strict";

const { createRequire } = require("node:module");
const { dirname } = require("node:path");
const { compile } = require("./compile.cjs");
const { outcomeOf } = require("./failures.cjs");
const { ListNode, TreeNode, argumentsOf } = require("./nodes.cjs");
const { asJson, isIterator } = require("./results.cjs");

/** @typedef {import("./channel.cjs").Request} Request */

/**
 * What the app's last line of the text returns.
 * @typedef {object} Entry
 * @property {() => (...values: unknown[]) => any} make Gives the function. A method belongs to a new object each time.
 * @property {() => unknown} [resultVariable] Gives the variable in which the function leaves its result.
 * @property {any} TreeNode The file's own class, or ours.
 * @property {any} ListNode
 */

const STANDARD_GLOBALS = new Set(Object.keys(globalThis));

class Program {
  /** @type {Entry | undefined} */
  entry;
  /** @type {ReturnType<typeof compile> | undefined} */
  compiled;
  /** @type {Set<string>} The globals whose statements the app has left out. */
  neverSet = new Set();

  /**
   * @param {string} text
   * @param {string} file Where the user keeps it, beside the files that it may require.
   * @param {boolean} isWhole
   */
  constructor(text, file, isWhole) {
    this.text = text;
    this.file = file;
    this.isWhole = isWhole;
  }

  /**
   * Makes every global afresh, from another text if one is given.
   * @param {string} [text]
   */
  startOver(text) {
    this.entry = undefined;
    if (text !== undefined) {
      this.text = text;
      this.compiled = undefined;
    }
    // To assign to a name that was never declared makes a global.
    for (const name of Object.keys(globalThis)) {
      if (!STANDARD_GLOBALS.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    // The user's other files are read anew too.
    for (const path of Object.keys(require.cache)) {
      if (dirname(path) !== __dirname) delete require.cache[path];
    }
  }

  /**
   * Runs the file's top level, if that has not been done.
   * @param {unknown} probe What the text knows as `tb`.
   * @param {unknown} frame That of the top level, as the probe knows it.
   */
  async load(probe, frame) {
    if (this.entry) return;
    this.compiled ??= compile(this.text);
    const { file } = this;
    const own = { exports: {}, filename: file };
    const ownRequire = Object.assign(createRequire(file), { main: this.isWhole ? own : undefined });
    const leaveOut = (/** @type {string[]} */ ...names) => names.forEach((name) => this.neverSet.add(name));
    const usual = [ownRequire, own, own.exports, file, dirname(file)];
    this.entry = await this.compiled(...usual, TreeNode, ListNode, probe, frame, leaveOut);
  }

  /**
   * Calls the entry of a file that has been loaded.
   * @param {Request} request
   * @param {() => void} [begin] Is told when nothing is left to prepare.
   * @returns {Promise<{value: string, outcome: string}>} The result alone, and the outcome that holds it, as JSON.
   */
  async call(request, begin) {
    const entry = /** @type {Entry} */ (this.entry);
    const values = argumentsOf(request, entry);
    const firstList = values.find(Array.isArray);
    const before = asJson(firstList);
    const called = entry.make();
    begin?.();
    let result = await called(...values);
    if (isIterator(result)) result = [...result];
    // A function that returns nothing has filled its list in.
    if (result === undefined && asJson(firstList) !== before) result = firstList;
    const value = asJson(result);
    if (entry.resultVariable) values.push(entry.resultVariable());
    return { value, outcome: `{"returned":{"value":${value},"arguments":${asJson(values)}}}` };
  }

  /** @param {unknown} error */
  outcomeOf(error) {
    return outcomeOf(error, this.neverSet);
  }
}

module.exports = { Program };
