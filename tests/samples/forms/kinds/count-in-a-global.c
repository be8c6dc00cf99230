int ways;
int cols[20];

void place(int n, int row) {
    if (row == n) ways++;
    for (int col = 0; row < n && col < n; col++) {
        int safe = 1;
        for (int other = 0; other < row; other++) {
            if (cols[other] == col || abs(cols[other] - col) == row - other) safe = 0;
        }
        cols[row] = col;
        if (safe) place(n, row + 1);
    }
}
