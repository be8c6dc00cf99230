// A plain solver, as a learner would write it, for traced.py to time.
#include <stdbool.h>

bool fits(char** board, int row, int col, char digit) {
    for (int i = 0; i < 9; i++) {
        if (board[row][i] == digit || board[i][col] == digit)
            return false;
        if (board[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit)
            return false;
    }
    return true;
}

bool solve(char** board) {
    for (int row = 0; row < 9; row++) {
        for (int col = 0; col < 9; col++) {
            if (board[row][col] != '.')
                continue;
            for (char digit = '1'; digit <= '9'; digit++) {
                if (fits(board, row, col, digit)) {
                    board[row][col] = digit;
                    if (solve(board))
                        return true;
                    board[row][col] = '.';
                }
            }
            return false;
        }
    }
    return true;
}

void solveSudoku(char** board, int boardSize, int* boardColSize) {
    solve(board);
}

int main(int count, char** rows) {
    if (count > 1) solveSudoku(rows + 1, count - 1, 0);
}
