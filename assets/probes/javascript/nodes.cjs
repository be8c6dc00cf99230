// Trees and linked lists, to and from the lists that LeetCode writes for them.
"use strict";

/** A result may have a cycle, and writing it must end. */
const MOST_NODES = 100_000;

class TreeNode {
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

class ListNode {
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}

/**
 * @param {{arguments: any[], nodes?: {index: number, kind: string, depth: number}[]}} request
 * @param {{TreeNode: any, ListNode: any}} classes
 */
function argumentsOf(request, classes) {
  const values = request.arguments;
  for (const { index, kind, depth } of request.nodes ?? []) {
    /** @type {(items: any[], depth: number) => unknown} */
    const build = (items, depth) => {
      if (depth > 0) return items.map((item) => build(item, depth - 1));
      return kind === "tree" ? treeOf(items, classes.TreeNode) : linkedListOf(items, classes.ListNode);
    };
    values[index] = build(values[index], depth);
  }
  return values;
}

/**
 * @param {unknown[]} levelOrder
 * @param {any} Node
 */
function treeOf(levelOrder, Node) {
  const nodes = levelOrder.map((val) => (val === null ? null : new Node(val)));
  let child = 1;
  for (const parent of nodes.filter((node) => node !== null)) {
    parent.left = nodes[child++] ?? null;
    parent.right = nodes[child++] ?? null;
  }
  return nodes[0] ?? null;
}

/**
 * @param {unknown[]} items
 * @param {any} Node
 */
function linkedListOf(items, Node) {
  const nodes = items.map((val) => new Node(val));
  nodes.forEach((node, index) => (node.next = nodes[index + 1] ?? null));
  return nodes[0] ?? null;
}

/**
 * The list that stands for a node, if this is one. Nodes are known by their fields, since a file may declare its own.
 * @param {any} value An object.
 * @returns {unknown[] | undefined}
 */
function listOfNodes(value) {
  if ("val" in value && "left" in value) {
    const levelOrder = [value];
    for (const node of levelOrder) {
      if (node && levelOrder.length < MOST_NODES) levelOrder.push(node.left, node.right);
    }
    while (!levelOrder[levelOrder.length - 1]) levelOrder.pop();
    return levelOrder.map((node) => (node ? node.val : null));
  }
  if ("val" in value && "next" in value) {
    const items = [];
    for (let node = value; node && items.length < MOST_NODES; node = node.next) items.push(node.val);
    return items;
  }
  return undefined;
}

module.exports = { ListNode, TreeNode, argumentsOf, listOfNodes };
