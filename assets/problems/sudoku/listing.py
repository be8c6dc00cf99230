#: check .34....12672..5.4......25.7..9.6..2..2...37.1..39.......1..72.....41.6.....28....
#: check .42...1.....3..1....5..6.....5...61.
def solve(board: list[list[str]]) -> list[str]:
    results: list[str] = []
    n = len(board)
    digits = "123456789ABCDEFG"[:n]
    height = int(n**0.5)
    width = n // height

    def column(col: int) -> list[str]:
        return [line[col] for line in board]

    def box(row: int, col: int) -> list[str]:
        top, left = row - row % height, col - col % width
        rows = range(top, top + height)
        cols = range(left, left + width)
        return [board[r][c] for r in rows for c in cols]

    def backtrack() -> None:  #: call
        for row in range(n):
            for col in range(n):
                if board[row][col] != ".":
                    continue
                for digit in digits:
                    if digit in board[row]:
                        continue  #: reject:row
                    if digit in column(col):
                        continue  #: reject:column
                    if digit in box(row, col):
                        continue  #: reject:box
                    board[row][col] = digit  #: place
                    backtrack()  #: recurse
                    board[row][col] = "."  #: undo missing:no-undo
                return  #: return
        results.append("".join(map("".join, board)))  #: solution
        return  #: return:answer

    backtrack()
    return results
