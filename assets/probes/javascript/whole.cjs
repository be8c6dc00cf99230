// Running a file as a whole program, which goes on after its last line for as long as callbacks wait.
"use strict";

const EVENTS = ["beforeExit", "uncaughtException", "unhandledRejection"];

/** Templates for fast output write it all at exit. */
function runExitHandlers() {
  const handlers = process.listeners("exit");
  process.removeAllListeners("exit");
  for (const handler of handlers) handler(0);
}

/**
 * Gives the status with which the program would exit.
 * @param {() => Promise<void>} load Runs the file's top level.
 * @param {(error: unknown) => void} onError Is told of each exception that nothing catches.
 */
async function runToTheEnd(load, onError) {
  process.on("uncaughtException", onError);
  setImmediate(() => load().catch(onError));
  await new Promise((resolve) => process.once("beforeExit", resolve));
  try {
    runExitHandlers();
  } catch (error) {
    onError(error);
  }
  for (const event of EVENTS) process.removeAllListeners(event);
  const status = Number(process.exitCode ?? 0);
  process.exitCode = undefined;
  return status;
}

module.exports = { runExitHandlers, runToTheEnd };
