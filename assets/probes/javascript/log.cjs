// The way out for the log's records, which src/traced/log/record.rs describes.
"use strict";

const { exit, send } = require("./channel.cjs");
const { MOST_PRINTED } = require("./settings.cjs");

const LARGEST_BATCH = 1 << 15;
/** Each batch is longer than the last by this share. */
const GROWTH = 1 / 16;

class Log {
  isMuted = false;
  unsent = "";
  /** Batches start small, so that a short run that hangs or is killed has lost next to nothing. */
  batch = 0;
  printed = 0;

  /** @param {string} record */
  write(record) {
    if (!this.isMuted) this.unsent += record;
  }

  /** @param {string} record */
  writeStep(record) {
    this.write(record);
    if (this.unsent.length > this.batch) {
      this.batch = Math.min(this.batch + this.unsent.length * GROWTH, LARGEST_BATCH);
      send(this.unsent);
      this.unsent = "";
    }
  }

  /** @param {string} text */
  print(text) {
    this.printed += text.length;
    if (this.printed > MOST_PRINTED) this.end("limit printed");
    this.unsent += `P ${JSON.stringify(text)}\n`;
  }

  /**
   * @param {string} how
   * @returns {never}
   */
  end(how) {
    send(`${this.unsent}X ${how}\n`);
    process.removeAllListeners("exit");
    return exit(0);
  }
}

module.exports = { Log };
