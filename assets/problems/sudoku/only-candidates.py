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

    def candidates(row: int, col: int) -> list[str]:
        seen = board[row] + column(col) + box(row, col)
        return [d for d in digits if d not in seen]

    def backtrack() -> None:  #: call
        fewest, row, col = n + 1, -1, -1
        for r in range(n):
            for c in range(n):
                if board[r][c] != ".":
                    continue
                count = len(candidates(r, c))
                if count < fewest:
                    fewest, row, col = count, r, c
        if row < 0:
            results.append("".join(map("".join, board)))  #: solution
            return  #: return:answer
        for digit in candidates(row, col):
            board[row][col] = digit  #: place
            backtrack()  #: recurse
            board[row][col] = "."  #: undo
        return  #: return

    backtrack()
    return results
