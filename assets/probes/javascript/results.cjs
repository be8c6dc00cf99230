// A call's result, as LeetCode shows it.
"use strict";

const { listOfNodes } = require("./nodes.cjs");

/** @param {any} value */
function isIterator(value) {
  return typeof value?.next === "function" && Symbol.iterator in value;
}

/**
 * Unlike `JSON.stringify`, this writes a `Set`, a `Map`, a `BigInt`, a node, and a list that holds itself.
 * @param {any} value
 * @param {unknown[]} around The containers that it is in.
 * @returns {string}
 */
function asJson(value, around = []) {
  if (typeof value === "number") return Number.isFinite(value) ? String(value) : `"${value}"`;
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  if (around.includes(value)) return '"..."';

  around.push(value);
  const isList = Symbol.iterator in value && !(value instanceof Map);
  const items = isList ? value : listOfNodes(value);
  const parts = [];
  if (items) {
    for (const item of items) parts.push(asJson(item, around));
  } else {
    for (const [key, item] of value instanceof Map ? value : Object.entries(value)) {
      parts.push(`${JSON.stringify(String(key))}:${asJson(item, around)}`);
    }
  }
  around.pop();
  return items ? `[${parts.join(",")}]` : `{${parts.join(",")}}`;
}

module.exports = { asJson, isIterator };
