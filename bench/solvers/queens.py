"""A plain solver, as a learner would write it, for everything.py to time."""

import sys


class Solution:
    def totalNQueens(self, n: int) -> int:
        return self.place([], n)

    def place(self, cols: "list[int]", n: int) -> int:
        row = len(cols)
        if row == n:
            return 1
        found = 0
        for col in range(n):
            if self.fits(cols, row, col):
                cols.append(col)
                found += self.place(cols, n)
                cols.pop()
        return found

    def fits(self, cols: "list[int]", row: int, col: int) -> bool:
        for above in range(row):
            if cols[above] == col or abs(cols[above] - col) == row - above:
                return False
        return True


if __name__ == "__main__" and sys.argv[1:]:
    print(Solution().totalNQueens(int(sys.argv[1])))
