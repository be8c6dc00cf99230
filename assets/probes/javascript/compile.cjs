// Makes a function of a file's text, as Node.js does with a module.
"use strict";

const { runInThisContext } = require("node:vm");

const COPY = "solution.js";

/**
 * Each call of the result runs the file's top level, with variables of its own.
 * @param {string} text
 * @returns {(...supplied: unknown[]) => any}
 */
function compile(text) {
  // The inner function lets the file declare these names for itself.
  const supplied = "require, module, exports, __filename, __dirname, TreeNode, ListNode, tb, tb_0, tb_left_out";
  const compileAs = (/** @type {string} */ kind) =>
    runInThisContext(`(function (${supplied}) { return (${kind} () {${text}\n}).call(exports); })`, { filename: COPY });
  try {
    return compileAs("function");
  } catch (error) {
    if (!/\bawait\b/.test(text)) throw error;
    return compileAs("async function");
  }
}

/**
 * The user's line at which an error was made, or 0.
 * @param {unknown} error
 */
function lineOf(error) {
  const found = error instanceof Error && error.stack?.match(/(?:^|[ (])solution\.js:(\d+)/);
  return found ? Number(found[1]) : 0;
}

module.exports = { compile, lineOf };
