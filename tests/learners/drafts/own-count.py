class Solution:
    def totalNQueens(self, n):
        cols, d1, d2 = set(), set(), set()
        def go(r, count):
            if r == n:
                count += 1
                return
            for c in range(n):
                if c in cols or r - c in d1 or r + c in d2:
                    continue
                cols.add(c)
                d1.add(r - c)
                d2.add(r + c)
                go(r + 1, count)
                cols.remove(c)
                d1.remove(r - c)
        count = 0
        go(0, count)
        return count
