// A plain solver, as a learner would write it, for traced.py to time.

function solveSudoku(board) {
  solve(board);
}

function solve(board) {
  for (let row = 0; row < 9; row++) {
    for (let col = 0; col < 9; col++) {
      if (board[row][col] !== ".")
        continue;
      for (const digit of "123456789") {
        if (fits(board, row, col, digit)) {
          board[row][col] = digit;
          if (solve(board))
            return true;
          board[row][col] = ".";
        }
      }
      return false;
    }
  }
  return true;
}

function fits(board, row, col, digit) {
  for (let i = 0; i < 9; i++) {
    if (board[row][i] === digit || board[i][col] === digit)
      return false;
    if (board[row - (row % 3) + Math.floor(i / 3)][col - (col % 3) + (i % 3)] === digit)
      return false;
  }
  return true;
}

if (process.argv.length > 2) solveSudoku(process.argv.slice(2).map((row) => [...row]));
