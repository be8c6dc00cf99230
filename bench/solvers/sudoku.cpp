// A plain solver, as a learner would write it, for traced.py to time.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) {
        solve(board);
    }

    bool solve(vector<vector<char>>& board) {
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

    bool fits(vector<vector<char>>& board, int row, int col, char digit) {
        for (int i = 0; i < 9; i++) {
            if (board[row][i] == digit || board[i][col] == digit)
                return false;
            if (board[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit)
                return false;
        }
        return true;
    }
};

int main(int count, char** rows) {
    vector<vector<char>> board;
    for (int row = 1; row < count; row++) board.emplace_back(rows[row], rows[row] + 9);
    if (!board.empty()) Solution().solveSudoku(board);
}
