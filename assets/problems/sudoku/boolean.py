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

    def backtrack() -> bool:  #: call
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
                    if backtrack():
                        # backtrack()  #: instead:ignore-result
                        return True  #: return:enough missing:ignore-result
                    board[row][col] = "."  #: undo
                return False  #: return missing:no-return-false
        return True  #: solution return:last return:hopeless

    if backtrack():
        results.append("".join(map("".join, board)))
    return results
