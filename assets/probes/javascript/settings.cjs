// What the app has put in the environment.
"use strict";

const { join } = require("node:path");

const SCRATCH = process.env.TB_SCRATCH ?? "";

module.exports = {
  MODE: process.env.TB_MODE,
  MOST_DEPTH: Number(process.env.TB_MOST_DEPTH),
  MOST_PRINTED: Number(process.env.TB_MOST_PRINTED),
  KEEPS_PRINTED: "TB_KEEP_PRINTED" in process.env,
  INPUT_FILE: join(SCRATCH, "input"),
  OUTPUT_FILE: join(SCRATCH, "output"),
  REPLY_FILE: join(SCRATCH, "reply"),
};
