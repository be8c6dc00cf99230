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
const text = readFileSync(0, "utf8");
try {
  compile(text);
} catch (error) {
  const line = lineOf(error) || 1;
  // The last line is the app's, and so is what the compiler meets there.
  const message = line < text.split("\n").length ? error : "SyntaxError: Unexpected end of input";
  console.error(`solution.js:${line}: error: ${message}`);
  process.exitCode = 1;
}
