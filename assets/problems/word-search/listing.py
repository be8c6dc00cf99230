#: check '[["A","B","C","E"],["S","F","E","S"],["A","D","E","E"]]' ESEE
#: check '[["é","回"],["😀","\\"]]' 'é回\😀'
Squares = list[tuple[int, int]]


def solve(
    board: list[list[str]],
    word: str,
) -> list[Squares]:
    results: list[Squares] = []
    path: Squares = []
    used: set[tuple[int, int]] = set()
    squares: Squares = []
    for r, line in enumerate(board):
        squares += [(r, c) for c in range(len(line))]

    def next_squares() -> Squares:
        if not path:
            return squares
        r, c = path[-1]
        up, down = (r - 1, c), (r + 1, c)
        left, right = (r, c - 1), (r, c + 1)
        sides = [up, right, down, left]
        return [side for side in sides if side in squares]

    def backtrack(index: int) -> None:  #: call
        if index == len(word):
            results.append(path[:])  #: solution
            return  #: return:answer
        for row, col in next_squares():
            if (row, col) in used:
                continue  #: reject:used
            if board[row][col] != word[index]:
                continue  #: reject:wrong-letter
            used.add((row, col))
            path.append((row, col))  #: place
            backtrack(index + 1)  #: recurse
            path.pop()  #: undo
            used.remove((row, col))  #: undo missing:no-undo
        return  #: return

    backtrack(0)
    return results
