// The real standard streams, by which the requests come and the replies or the log go.
"use strict";

// Taken before the user's code is given others.
const { readSync, writeSync } = require("node:fs");
const { exit } = process;

/**
 * @typedef {object} Request
 * @property {number} steps
 * @property {boolean} fresh
 * @property {string} [source]
 * @property {{index: number, kind: string, depth: number}[]} [nodes]
 * @property {any[]} arguments
 */

const NEWLINE = 10;
const buffer = Buffer.alloc(1 << 16);

/** Waits for more of standard input. It is empty at the end. */
function readPiece() {
  try {
    return Buffer.from(buffer.subarray(0, readSync(0, buffer, 0, buffer.length, null)));
  } catch {
    // On Windows, that is how a pipe ends.
    return Buffer.alloc(0);
  }
}

function readAll() {
  const pieces = [];
  for (let piece = readPiece(); piece.length > 0; piece = readPiece()) pieces.push(piece);
  return Buffer.concat(pieces);
}

/**
 * The app sends one only when the last has its reply. With no more to come, the process ends.
 * @returns {Request}
 */
function readRequest() {
  const pieces = [];
  for (;;) {
    const piece = readPiece();
    if (piece.length === 0) return exit(0);
    pieces.push(piece);
    if (piece[piece.length - 1] === NEWLINE) return JSON.parse(Buffer.concat(pieces).toString());
  }
}

/**
 * Waits while the pipe is full, which keeps the program only a little ahead of its watcher.
 * @param {string} text
 */
function send(text) {
  const bytes = Buffer.from(text);
  try {
    for (let sent = 0; sent < bytes.length; ) sent += writeSync(1, bytes, sent);
  } catch {
    exit(0);
  }
}

module.exports = { exit, readAll, readRequest, send };
