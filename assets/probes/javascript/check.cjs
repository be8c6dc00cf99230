// Reports a syntax error in the text on standard input, as compilers do. It runs none of that text.
"use strict";

const { readFileSync } = require("node:fs");
const { compile, lineOf } = require("./compile.cjs");

const OLDEST_NODE = 16;

if (parseInt(process.versions.node) < OLDEST_NODE) {
  console.error(`Node.js ${process.versions.node}`);
  process.exit(1);
}
// A launcher, such as a version manager's, is slow. Later runs do without it.
console.log(process.execPath);
try {
  compile(readFileSync(0, "utf8"));
} catch (error) {
  console.error(`solution.js:${lineOf(error) || 1}: error: ${error}`);
  process.exitCode = 1;
}
