#!/usr/bin/env node
// Much of what JavaScript has, partly without semicolons. `f(4)` gives 120.
import assert, { ok as check } from "node:assert"

export const STEPS = [[0, 1], [1, 0]]
let calls = 0

class Base {
  constructor() { this.seen = new Set() }
}

class Walker extends Base {
  #secret = 2
  static make = () => new Walker()
  constructor() {
    super()
    this.path = []
  }
  get size() { return this.path.length + this.#secret }
  *walk(n) {
    if (n === 0) return yield [...this.path]
    for (const [row] of STEPS) {
      this.path.push(row)
      yield* this.walk(n - 1)
      this.path.pop()
    }
  }
}

function fails(n) {
  "use strict"
  if (n === 0) throw new RangeError("none left")
  return fails(n - 1)
}

const square = x => x * x
const memoized = (compute) => {
  const known = new Map
  return key => (known.has(key) || known.set(key, compute(key)), known.get(key))
}

async function later(value) {
  return await value
}

export default async function f(n, { extra = 1 } = {}, ...rest) {
  let total = 0, a = 1, b = 2;
  [a, b] = [b, a]
  outer: for (var i = 0; ; i++) {
    for (let j in STEPS) if (i === n) break outer; else continue outer
  }
  for (const path of Walker.make().walk(2)) total += path.length
  try {
    fails(2)
  } catch ({ message }) {
    total += message.length
  } finally {
    calls++
  }
  switch (a) {
    case 2: let total = 100
    default: b += 1
  }
  do b--; while (b > 0)
  STEPS.forEach(([row, col], index) => {
    if (index === 0) return
    total += row + col
  })
  const cached = memoized(square)
  const loop = []
  loop.push(loop, 10n, undefined, { loop }, new Int8Array(2))
  check(rest.length === 0)
  assert(`${i}` === "4")
  return total + cached(n) + cached(n) + await later(extra) + new Walker().size + 67
}

f(4).then((total) => console.log(total))
