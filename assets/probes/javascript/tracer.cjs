// The probes that src/languages/javascript puts into a user's code, in which the tracer is `tb`.
//
//     function f(n) {        const tb_1 = tb.enter(1, "f", tb_0, ["n"], [n]);
//       let m = n;           tb.line(tb_1, 2, 0, false); let m = n, {} = tb.declare(tb_1, 0, "m", m);
//       m++;                 tb.line(tb_1, 3, 0, false); tb.assign(tb_1, m++, "m", m);
//       return m;            tb.line(tb_1, 4, 0, false); return tb.leave(tb_1, 4, m);
//     }
//
// Each probe names its frame. So after an exception or a `yield`, the next one tells which calls are over.
"use strict";

const { Objects } = require("./objects.cjs");
const { MOST_DEPTH } = require("./settings.cjs");
const { snapshot, written } = require("./values.cjs");
const { Variables } = require("./variables.cjs");

const TOP_LEVEL = "<module>";

/** One call. */
class Frame {
  /** Its line may change what a container holds. After any other, nothing need be compared. */
  mutates = false;
  /** Its last step was at the head of a loop, whose first turn is then no step of its own. */
  isBeforeFirstTurn = false;
  isOpen = false;

  /**
   * @param {number} line
   * @param {string} name
   * @param {Frame | undefined} outer The call whose code it is written in.
   * @param {Variables} variables
   */
  constructor(line, name, outer, variables) {
    this.firstLine = line;
    this.line = line;
    this.name = name;
    this.outer = outer;
    this.variables = variables;
  }
}

class Tracer {
  /** @type {Frame[]} */
  stack = [];
  /** How many of the stack's last frames have yielded. Their records wait, since most are resumed at once. */
  suspended = 0;
  /** @type {object | undefined} The object whose method ran last. */
  instance;
  areGlobalsWritten = true;

  /** @param {import("./log.cjs").Log} log */
  constructor(log) {
    this.log = log;
    this.objects = new Objects(log);
    this.globals = new Variables(this.objects, "G");
  }

  enterTopLevel() {
    return this.enter(1, TOP_LEVEL, undefined, [], []);
  }

  forgetAllButGlobals() {
    this.stack = [];
    this.suspended = 0;
    this.objects.live.clear();
    this.areGlobalsWritten = false;
  }

  /**
   * @param {number} line
   * @param {string} name
   * @param {Frame | undefined} outer
   * @param {string[]} parameters
   * @param {unknown[]} values
   * @param {object} [self] The object of a method.
   */
  enter(line, name, outer, parameters, values, self) {
    const frame = new Frame(line, name, outer, new Variables(this.objects, "V"));
    this.open(frame, outer?.outer ? "N" : "C");
    parameters.forEach((parameter, index) => frame.variables.declare(parameter, 0, values[index]));
    if (!this.areGlobalsWritten) this.globals.restoreAll();
    this.areGlobalsWritten = true;
    if (self && self !== this.instance) {
      this.instance = self;
      this.compareMembers();
    }
    return frame;
  }

  /**
   * @param {Frame} frame
   * @param {number} line
   * @param {number} block How many blocks of its function the line is inside.
   * @param {boolean} mutates
   */
  line(frame, line, block, mutates) {
    this.resume(frame, undefined);
    this.compare(frame);
    frame.line = line;
    frame.mutates = mutates;
    frame.isBeforeFirstTurn = true;
    this.log.writeStep(`L ${line}\n`);
    frame.variables.leaveBlocks(block);
  }

  /**
   * At the top of the body of a loop over items.
   * @param {Frame} frame
   * @param {number} line
   * @param {number} block
   * @param {boolean} mutates
   */
  turn(frame, line, block, mutates) {
    this.resume(frame, undefined);
    if (!frame.isBeforeFirstTurn || frame.line !== line) this.line(frame, line, block, mutates);
    frame.isBeforeFirstTurn = false;
  }

  /**
   * @param {Frame} frame
   * @param {number} block
   * @param {string} name
   * @param {unknown} value
   */
  declare(frame, block, name, value) {
    const isGlobal = !frame.outer && block === 0;
    if (isGlobal || frame.isOpen) {
      if (frame.isOpen) this.resume(frame, undefined);
      (isGlobal ? this.globals : frame.variables).declare(name, block, value);
    }
    return true;
  }

  /**
   * @template Result
   * @param {Frame} frame
   * @param {Result} result That of the assignment, which is passed on.
   * @param {string} name
   * @param {unknown} value
   */
  assign(frame, result, name, value) {
    /** @type {Frame | undefined} */
    let owner = frame;
    while (owner && !owner.variables.find(name)) owner = owner.outer;
    const variable = owner?.variables.find(name);
    if (!owner || !variable) this.globals.declare(name, 0, value);
    else if (owner.isOpen) owner.variables.set(variable, value, owner === this.top() ? "V" : "W");
    return result;
  }

  /**
   * @template Value
   * @param {Frame} frame
   * @param {number} line
   * @param {Value} value
   */
  leave(frame, line, value) {
    // A `finally` may go on after a `return`, and leave again.
    this.resume(frame, undefined);
    this.compare(frame);
    this.close(value === undefined ? `R ${line}\n` : `R ${line} ${written(snapshot(value))}\n`);
    return value;
  }

  /**
   * @template Value
   * @param {Frame} frame
   * @param {Value} value
   */
  yield(frame, value) {
    this.suspend(frame, value);
    this.log.write(`Y ${written(snapshot(value))}\n`);
    return value;
  }

  /**
   * For `yield*`: the frame goes and comes with each value that it hands on.
   * @param {Frame} frame
   * @param {Iterable<unknown>} values
   * @returns {Generator<unknown, unknown, unknown>}
   */
  *delegate(frame, values) {
    const iterator = values[Symbol.iterator]();
    for (let next = iterator.next(); ; ) {
      if (next.done) return next.value;
      if (this.top() === frame && this.suspended === 0) this.yield(frame, next.value);
      else this.suspended++;
      next = iterator.next(this.resume(frame, yield next.value));
    }
  }

  /**
   * Before a `yield` or an `await`.
   * @template Value
   * @param {Frame} frame
   * @param {Value} value
   */
  suspend(frame, value) {
    this.resume(frame, undefined);
    this.compare(frame);
    // The top level stays, as the caller of whatever runs meanwhile.
    if (frame.outer) this.suspended = 1;
    return value;
  }

  /**
   * Makes the frame the running one, whatever ran last.
   * @template Value
   * @param {Frame} frame
   * @param {Value} value
   */
  resume(frame, value) {
    if (this.suspended > 0 && this.stack[this.stack.length - this.suspended] === frame) {
      this.suspended--;
    } else if (!frame.isOpen) {
      this.open(frame, "K");
      frame.variables.restoreAll();
    } else if (this.top() !== frame) {
      this.closeSuspended();
      // An exception has ended these.
      while (this.top() !== frame) this.close(`R ${this.top().line}\n`);
    }
    return value;
  }

  top() {
    return this.stack[this.stack.length - 1];
  }

  /**
   * @param {Frame} frame
   * @param {string} letter
   */
  open(frame, letter) {
    this.closeSuspended();
    if (this.stack.length > 0) this.compare(this.top());
    if (this.stack.length >= MOST_DEPTH) this.log.end("limit depth");
    this.log.writeStep(`${letter} ${frame.firstLine} ${frame.name}\n`);
    this.stack.push(frame);
    frame.isOpen = true;
  }

  closeSuspended() {
    for (; this.suspended > 0; this.suspended--) this.close(`Z ${this.top().line}\n`);
  }

  /** @param {string} record */
  close(record) {
    const frame = this.top();
    this.log.writeStep(record);
    frame.variables.releaseAll();
    frame.isOpen = false;
    this.stack.pop();
  }

  /**
   * Writes what the frame's line has changed so far.
   * @param {Frame} frame
   */
  compare(frame) {
    if (!frame.mutates) return;
    this.objects.compare();
    this.compareMembers();
    this.globals.compareFields();
    frame.variables.compareFields();
  }

  compareMembers() {
    if (!this.instance) return;
    for (const [name, value] of Object.entries(this.instance)) this.globals.declare(`this.${name}`, 0, value);
  }
}

module.exports = { Tracer };
