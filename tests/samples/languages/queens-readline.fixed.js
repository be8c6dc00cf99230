const readline = require("readline");
const columns = [];
count = 0;

function place(n) {
  if (columns.length === n) count++;
  for (let col = 0; col < n; col++) {
    if (columns.some((other, row) => other === col || Math.abs(other - col) === columns.length - row)) continue;
    columns.push(col);
    place(n);
    columns.pop();
  }
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  place(Number(line));
  process.stdout.write(`${count}\n`);
  process.exit(0);
});
