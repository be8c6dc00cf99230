/* A plain solver, as a learner would write it, for everything.py to time. */
#include <stdio.h>
#include <stdlib.h>

int fits(int* cols, int row, int col) {
    for (int above = 0; above < row; above++) {
        if (cols[above] == col || abs(cols[above] - col) == row - above) return 0;
    }
    return 1;
}

int place(int* cols, int row, int n) {
    if (row == n) return 1;
    int found = 0;
    for (int col = 0; col < n; col++) {
        if (fits(cols, row, col)) {
            cols[row] = col;
            found += place(cols, row + 1, n);
        }
    }
    return found;
}

int totalNQueens(int n) {
    int cols[16] = {0};
    return place(cols, 0, n);
}

int main(int count, char** words) {
    if (count > 1) printf("%d\n", totalNQueens(atoi(words[1])));
    return 0;
}
