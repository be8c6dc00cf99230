// One run as by hand: the code has no probes, and keeps the real standard streams.
"use strict";

const { writeFileSync } = require("node:fs");
const { exit, readRequest } = require("./channel.cjs");
const { REPLY_FILE } = require("./settings.cjs");

/** @param {string} outcome */
function reply(outcome) {
  writeFileSync(REPLY_FILE, `{"steps":0,"calls":0,"outcome":${outcome}}\n`);
}

/** @param {import("./program.cjs").Program} program */
async function runPlainly(program) {
  const fail = (/** @type {unknown} */ error) => {
    reply(JSON.stringify(program.outcomeOf(error)));
    exit(0);
  };
  process.on("uncaughtException", fail);
  try {
    await program.load(undefined, undefined);
    if (!program.isWhole) reply((await program.call(readRequest())).outcome);
  } catch (error) {
    fail(error);
  }
}

module.exports = { runPlainly };
