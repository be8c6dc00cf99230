function fill(board, row) {
  const n = board.length;
  if (row === n) return true;
  for (let col = 0; col < n; col++) {
    const attacks = (cells, above) => {
      const at = cells.indexOf(1);
      return at === col || Math.abs(at - col) === row - above;
    };
    if (board.slice(0, row).some(attacks)) continue;
    board[row][col] = 1;
    if (fill(board, row + 1)) return true;
    board[row][col] = 0;
  }
  return false;
}

function showQueens(n) {
  const board = Array.from({ length: n }, () => Array(n).fill(0));
  console.log(fill(board, 0) ? board : "Impossible");
}
