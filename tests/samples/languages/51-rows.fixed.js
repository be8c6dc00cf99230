var solveNQueens = function (n) {
  const found = [];
  const board = Array(n).fill().map(() => Array(n).fill("."));
  const taken = new Set();
  const place = (row) => {
    if (row === n) {
      found.push(board.map((cells) => cells.join("")));
      return;
    }
    for (let col = 0; col < n; col++) {
      const lines = [`c${col}`, `d${row - col}`, `a${row + col}`];
      if (lines.some((line) => taken.has(line))) continue;
      lines.forEach((line) => taken.add(line));
      board[row][col] = "Q";
      place(row + 1);
      board[row][col] = ".";
      lines.forEach((line) => taken.delete(line));
    }
  };
  place(0);
  return found;
};
