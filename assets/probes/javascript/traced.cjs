// Makes one run, and writes its log.
"use strict";

const { readAll, readRequest } = require("./channel.cjs");
const { failure } = require("./failures.cjs");
const { Log } = require("./log.cjs");
const { replaceStreams } = require("./streams.cjs");
const { Tracer } = require("./tracer.cjs");
const { runExitHandlers, runToTheEnd } = require("./whole.cjs");

/** @typedef {import("./program.cjs").Program} Program */

const log = new Log();
const tracer = new Tracer(log);

/** @param {import("./failures.cjs").Outcome} outcome */
function fail(outcome) {
  return log.end(outcome.limit ? `limit ${outcome.limit}` : `failed ${JSON.stringify(outcome.failed)}`);
}

/** @param {Program} program */
async function traceWhole(program) {
  process.exit = () => {
    runExitHandlers();
    return log.end("returned");
  };
  const frame = tracer.enterTopLevel();
  await runToTheEnd(
    () => program.load(tracer, frame),
    (error) => fail(program.outcomeOf(error)),
  );
  tracer.leave(frame, frame.line, undefined);
}

/** @param {Program} program */
async function traceFunction(program) {
  const request = readRequest();
  process.exit = () => fail(failure("exited", []));
  // The file's set-up is no part of the run, but the globals that it makes are.
  log.isMuted = true;
  await program.load(tracer, tracer.enterTopLevel());
  const { value } = await program.call(request, () => {
    tracer.forgetAllButGlobals();
    log.isMuted = false;
  });
  log.write(`= ${value}\n`);
}

/** @param {Program} program */
async function trace(program) {
  const print = (/** @type {string} */ text) => log.print(text);
  replaceStreams({ input: readAll, output: print, errors: print });
  try {
    await (program.isWhole ? traceWhole(program) : traceFunction(program));
  } catch (error) {
    fail(program.outcomeOf(error));
  }
  log.end("returned");
}

module.exports = { trace };
