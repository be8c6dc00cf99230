// Runs a user's JavaScript file: `node start.cjs SOURCE FILE KIND [ARGUMENT...]`.
//
// SOURCE is our copy of FILE, with probes that count, and SOURCE.traced has those of a trace.
// KIND is `function` or `program`.
// src/traced/protocol.rs describes the settings, the requests and the replies.
"use strict";

const { readFileSync } = require("node:fs");
const { MODE } = require("./settings.cjs");
const { Program } = require("./program.cjs");

const [source, file, kind, ...words] = process.argv.slice(2);
process.argv = [process.execPath, file, ...words];

const text = readFileSync(MODE === "trace" ? `${source}.traced` : source, "utf8");
const program = new Program(text, file, kind === "program");
if (MODE === "plain") {
  require("./plain.cjs").runPlainly(program);
} else if (MODE === "trace") {
  require("./traced.cjs").trace(program);
} else {
  require("./untraced.cjs").answerRequests(program);
}
