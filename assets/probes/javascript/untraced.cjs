// Answers requests for untraced runs, for as long as they come.
"use strict";

const { appendFileSync, readFileSync } = require("node:fs");
const { readRequest, send } = require("./channel.cjs");
const { Counter } = require("./counter.cjs");
const { failure } = require("./failures.cjs");
const { INPUT_FILE, KEEPS_PRINTED, MOST_PRINTED, OUTPUT_FILE } = require("./settings.cjs");
const { replaceStreams } = require("./streams.cjs");
const { runExitHandlers, runToTheEnd } = require("./whole.cjs");

/** @typedef {import("./channel.cjs").Request} Request */
/** @typedef {import("./program.cjs").Program} Program */

const TOP_LEVEL = 0;
const counter = new Counter();
let printed = "";

/** @param {string} text */
function keep(text) {
  if (counter.outcome) return;
  printed += text;
  if (printed.length > MOST_PRINTED) counter.stop({ limit: "printed" });
}

function drop() {}

/**
 * @param {Program} program
 * @param {Request} request
 */
async function call(program, request) {
  try {
    // The file's set-up is no part of the call.
    counter.start(Infinity);
    await program.load(counter, TOP_LEVEL);
    counter.start(request.steps);
    printed = "";
    const { outcome } = await program.call(request);
    if (!counter.outcome) return outcome;
  } catch (error) {
    counter.outcome ??= program.outcomeOf(error);
  }
  // A stream that has thrown takes nothing more.
  giveFunctionItsStreams();
  return JSON.stringify(counter.outcome);
}

function giveFunctionItsStreams() {
  replaceStreams({ input: () => Buffer.alloc(0), output: KEEPS_PRINTED ? keep : drop, errors: drop });
  process.exit = () => counter.stop(failure("exited", []));
}

/**
 * @param {Program} program
 * @param {Request} request
 */
async function runWhole(program, request) {
  replaceStreams({ input: () => readFileSync(INPUT_FILE), output: keep, errors: drop });
  process.argv = [process.execPath, program.file, ...request.arguments];
  process.exit = (status) => {
    runExitHandlers();
    return counter.stop({ exited: Number(status ?? process.exitCode ?? 0) });
  };
  counter.start(request.steps);
  const onError = (/** @type {unknown} */ error) => (counter.outcome ??= program.outcomeOf(error));
  const status = await runToTheEnd(() => program.load(counter, TOP_LEVEL), onError);
  return JSON.stringify(counter.outcome ?? { exited: status });
}

/** @param {Program} program */
async function answerRequests(program) {
  giveFunctionItsStreams();
  send("ready\n");
  for (;;) {
    const request = readRequest();
    if (request.fresh) program.startOver(request.source);
    const outcome = await (program.isWhole ? runWhole(program, request) : call(program, request));
    if (printed) appendFileSync(OUTPUT_FILE, printed);
    printed = "";
    send(`{"steps":${counter.steps},"calls":${counter.calls},"outcome":${outcome}}\n`);
  }
}

module.exports = { answerRequests };
