// A plain solver, as a learner would write it, for everything.py to time.
function fits(cols, row, col) {
    for (let above = 0; above < row; above++) {
        if (cols[above] === col || Math.abs(cols[above] - col) === row - above) return false;
    }
    return true;
}

function place(cols, row, n) {
    if (row === n) return 1;
    let found = 0;
    for (let col = 0; col < n; col++) {
        if (fits(cols, row, col)) {
            cols.push(col);
            found += place(cols, row + 1, n);
            cols.pop();
        }
    }
    return found;
}

function totalNQueens(n) {
    return place([], 0, n);
}

if (process.argv.length > 2) console.log(totalNQueens(Number(process.argv[2])));
