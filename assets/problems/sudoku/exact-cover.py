Move = tuple[int, int, str]


def solve(board: list[list[str]]) -> list[str]:
    results: list[str] = []
    n = len(board)
    digits = "123456789ABCDEFG"[:n]
    height = int(n**0.5)
    width = n // height
    units: list[list[tuple[int, int]]]
    units = [[] for _ in range(3 * n)]
    for r in range(n):
        for c in range(n):
            b = r // height * height + c // width
            for unit in (r, n + c, 2 * n + b):
                units[unit].append((r, c))

    def column(col: int) -> list[str]:
        return [line[col] for line in board]

    def box(row: int, col: int) -> list[str]:
        top, left = row - row % height, col - col % width
        rows = range(top, top + height)
        cols = range(left, left + width)
        return [board[r][c] for r in rows for c in cols]

    def fits(row: int, col: int, digit: str) -> bool:
        seen = board[row] + column(col) + box(row, col)
        return board[row][col] == "." and digit not in seen

    def options(question: list[Move]) -> int:
        return sum(fits(*move) for move in question)

    def questions() -> list[list[Move]]:
        asked: list[list[Move]] = []
        for row in units[:n]:
            for r, c in row:
                if board[r][c] == ".":
                    asked += [[(r, c, d) for d in digits]]
        for unit in units:
            for d in digits:
                if all(board[r][c] != d for r, c in unit):
                    asked += [[(r, c, d) for r, c in unit]]
        return asked

    def backtrack() -> None:  #: call
        cells = "".join("".join(line) for line in board)
        if "." not in cells:
            results.append(cells)  #: solution
            return  #: return:answer
        question = min(questions(), key=options)
        for row, col, digit in question:
            if board[row][col] != ".":
                continue  #: reject:filled
            if digit in board[row]:
                continue  #: reject:row
            if digit in column(col):
                continue  #: reject:column
            if digit in box(row, col):
                continue  #: reject:box
            board[row][col] = digit  #: place
            backtrack()  #: recurse
            board[row][col] = "."  #: undo
        return  #: return

    backtrack()
    return results
