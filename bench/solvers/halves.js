// A whole program for everything.py to time: it reads some numbers, and prints how many subsets have half their sum.
const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).slice(1).map(Number);

function ways(i, difference) {
    if (i === numbers.length) return difference === 0 ? 1 : 0;
    return ways(i + 1, difference + numbers[i]) + ways(i + 1, difference - numbers[i]);
}

console.log(ways(0, 0));
