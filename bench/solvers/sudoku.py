"""A plain solver, as a learner would write it, for traced.py to time."""

import sys


class Solution:
    def solveSudoku(self, board: "list[list[str]]") -> None:
        self.solve(board)

    def solve(self, board: "list[list[str]]") -> bool:
        for row in range(9):
            for col in range(9):
                if board[row][col] != ".":
                    continue
                for digit in "123456789":
                    if self.fits(board, row, col, digit):
                        board[row][col] = digit
                        if self.solve(board):
                            return True
                        board[row][col] = "."
                return False
        return True

    def fits(self, board: "list[list[str]]", row: int, col: int, digit: str) -> bool:
        for i in range(9):
            if board[row][i] == digit or board[i][col] == digit:
                return False
            if board[row // 3 * 3 + i // 3][col // 3 * 3 + i % 3] == digit:
                return False
        return True


if __name__ == "__main__" and sys.argv[1:]:
    Solution().solveSudoku([list(row) for row in sys.argv[1:]])
