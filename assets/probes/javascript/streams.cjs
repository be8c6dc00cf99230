// Gives the user's code standard streams of ours, by each of the ways that lead to them.
"use strict";

const { Console } = require("node:console");
const fs = require("node:fs");
const { Readable, Writable } = require("node:stream");

/**
 * @typedef {object} Streams
 * @property {() => Buffer} input Gives all of standard input.
 * @property {(text: string) => void} output
 * @property {(text: string) => void} errors
 */

const real = { ...fs };
/** @type {unknown[]} */
const NAMES_OF_INPUT = [0, "/dev/stdin"];

/** @param {Streams} streams */
function replaceStreams(streams) {
  const take = reader(streams.input);
  const stdin = new Readable({
    read() {
      this.push(take());
      this.push(null);
    },
  });
  const stdout = writable(streams.output);
  const stderr = writable(streams.errors);
  for (const [fd, [name, stream]] of Object.entries({ stdin, stdout, stderr }).entries()) {
    Object.defineProperty(process, name, { value: Object.assign(stream, { fd }), configurable: true });
  }
  globalThis.console = new Console({ stdout, stderr, ignoreErrors: false });
  Object.assign(fs, readingFunctions(take, stdin), writingFunctions(streams));
}

/**
 * Gives a function that takes the next bytes of the input: so many, or all.
 * @param {() => Buffer} input
 */
function reader(input) {
  /** @type {Buffer | undefined} */
  let unread;
  return (most = Infinity) => {
    unread ??= input();
    const taken = unread.subarray(0, most);
    unread = unread.subarray(taken.length);
    return taken;
  };
}

/** @param {(text: string) => void} print */
function writable(print) {
  return new Writable({
    decodeStrings: false,
    write(piece, _encoding, done) {
      print(String(piece));
      done();
    },
  });
}

/**
 * @param {(most?: number) => Buffer} take
 * @param {Readable} stdin
 * @returns {Record<string, (file: any, ...rest: any[]) => unknown>}
 */
function readingFunctions(take, stdin) {
  return {
    readFileSync(file, options) {
      if (!NAMES_OF_INPUT.includes(file)) return real.readFileSync(file, options);
      const encoding = typeof options === "string" ? options : options?.encoding;
      return encoding ? take().toString(encoding) : take();
    },
    readSync(file, ...rest) {
      if (file !== 0) return Reflect.apply(real.readSync, fs, [file, ...rest]);
      const [buffer, offset = 0, length = buffer.length - offset] = rest;
      return take(length).copy(buffer, offset);
    },
    createReadStream: (file, options) => (NAMES_OF_INPUT.includes(file) ? stdin : real.createReadStream(file, options)),
  };
}

/**
 * @param {Streams} streams
 * @returns {Record<string, (file: any, ...rest: any[]) => unknown>}
 */
function writingFunctions({ output, errors }) {
  /** @type {Record<string, (text: string) => void>} */
  const printers = { 1: output, "/dev/stdout": output, 2: errors, "/dev/stderr": errors };
  /** @type {(write: Function) => (file: any, data: any, ...rest: any[]) => unknown} */
  const printing = (write) => (file, data, ...rest) => {
    if (!Object.keys(printers).includes(String(file))) return write(file, data, ...rest);
    printers[file](String(data));
    return Buffer.byteLength(data);
  };
  return { writeSync: printing(real.writeSync), writeFileSync: printing(real.writeFileSync) };
}

module.exports = { replaceStreams };
