var solveNQueens = function(n) {
    const boards = [];
    const place = (cols) => {
        if (cols.length === n) boards.push(cols);
        for (let col = 0; col < n; col++) {
            const isFree = cols.every((other, row) => other !== col && Math.abs(col - other) !== cols.length - row);
            if (isFree) place([...cols, col]);
        }
    };
    place([]);
    return boards;
};
