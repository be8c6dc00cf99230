// Tells what an exception means: a limit, a crash of the user's code, or something that this machine lacks.
"use strict";

const { lineOf } = require("./compile.cjs");

/**
 * How a run ended, other than with a result.
 * @typedef {{limit?: string, exited?: number, failed?: {code: string, details: string[], line: number}}} Outcome
 */

const LONGEST_MESSAGE = 1000;
/** @type {Record<string, string>} What LeetCode supplies from packages. */
const PACKAGES = {
  _: "lodash",
  Queue: "@datastructures-js/queue",
  PriorityQueue: "@datastructures-js/priority-queue",
  MinPriorityQueue: "@datastructures-js/priority-queue",
  MaxPriorityQueue: "@datastructures-js/priority-queue",
};
/** What solutions use that Node.js 16 lacks, by the version that brought it. */
const NEWER_NAMES = new Map([
  [17, ["structuredClone"]],
  [18, ["findLast", "findLastIndex"]],
  [20, ["toSorted", "toReversed", "toSpliced", "with"]],
  [21, ["groupBy"]],
  [22, ["union", "intersection", "difference", "isSubsetOf", "isSupersetOf", "isDisjointFrom"]],
]);
/** A file that uses one of these was written for a web page. */
const OF_A_BROWSER = ["document", "window", "alert", "prompt"];

/**
 * @param {unknown} error
 * @param {Set<string>} neverSet The globals whose statements the app has left out.
 * @returns {Outcome}
 */
function outcomeOf(error, neverSet) {
  if (!(error instanceof Error)) return failure("uncaught", [String(error).slice(0, LONGEST_MESSAGE)]);
  if (error.message.startsWith("Maximum call stack")) return { limit: "depth" };
  if (/^(Invalid string length|Array buffer allocation failed)/.test(error.message)) return { limit: "memory" };
  const [code, ...details] = codeAndDetails(error, neverSet);
  return failure(code, details, lineOf(error));
}

/**
 * @param {string} code
 * @param {string[]} details
 * @returns {Outcome}
 */
function failure(code, details, line = 0) {
  return { failed: { code, details, line } };
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {Set<string>} neverSet
 */
function codeAndDetails(error, neverSet) {
  const message = String(error).slice(0, LONGEST_MESSAGE);
  if (error.code === "MODULE_NOT_FOUND") return ["missing-package", message.split("'")[1]];
  if (error.code === "ENOSPC" || error.code === "EDQUOT") return ["disk-full"];
  if (error.syscall) return ["input-output", message];

  const undefinedName = message.match(/^ReferenceError: (\S+) is not defined/)?.[1] ?? "";
  if (neverSet.has(undefinedName)) return ["left-out", undefinedName];
  if (Object.keys(PACKAGES).includes(undefinedName)) return ["missing-package", PACKAGES[undefinedName]];
  if (OF_A_BROWSER.includes(undefinedName)) return ["cannot-call", message];

  const missing = undefinedName || (message.match(/(\w+) is not a function/)?.[1] ?? "");
  for (const [version, names] of NEWER_NAMES) {
    if (names.includes(missing) && parseInt(process.versions.node) < version) {
      return ["newer-version", missing, `Node.js ${version}`];
    }
  }
  return ["exception", message];
}

module.exports = { failure, outcomeOf };
