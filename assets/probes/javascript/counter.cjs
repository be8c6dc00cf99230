// The probes of an untraced run, which only count. A frame is its depth. tracer.cjs says what each probe is for.
"use strict";

const { MOST_DEPTH } = require("./settings.cjs");

/** @typedef {import("./failures.cjs").Outcome} Outcome */

const STOP = new Error("the run is over");

class Counter {
  steps = 0;
  calls = 0;
  depth = 0;
  mostSteps = Infinity;
  /** @type {Outcome | undefined} */
  outcome;

  /** @param {number} mostSteps */
  start(mostSteps) {
    this.steps = 0;
    this.calls = 0;
    this.depth = 0;
    this.mostSteps = mostSteps;
    this.outcome = undefined;
  }

  /**
   * Ends the run, unless it has ended. If the code catches what this throws, its next step throws it again.
   * @param {Outcome} outcome
   * @returns {never}
   */
  stop(outcome) {
    this.outcome ??= outcome;
    this.mostSteps = 0;
    throw STOP;
  }

  enter() {
    this.calls++;
    if (this.depth >= MOST_DEPTH) this.stop({ limit: "depth" });
    this.line(this.depth + 1);
    return this.depth;
  }

  /** @param {number} frame */
  line(frame) {
    this.depth = frame;
    if (++this.steps > this.mostSteps) this.stop({ limit: "steps" });
  }

  /** @param {number} frame */
  turn(frame) {
    this.line(frame);
  }

  /**
   * @param {number} frame
   * @param {number} _line
   * @param {unknown} value
   */
  leave(frame, _line, value) {
    this.depth = frame - 1;
    return value;
  }
}

module.exports = { Counter };
