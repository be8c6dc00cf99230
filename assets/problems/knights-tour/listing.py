#: check 5 2 2
#: check 1
#: check 3 0 1
Square = tuple[int, int]
Tour = list[Square]
DOWN = [-2, -1, 1, 2, 2, 1, -1, -2]
ACROSS = [1, 2, 2, 1, -1, -2, -2, -1]


def solve(n: int, row: int = 0, col: int = 0) -> list[Tour]:
    results: list[Tour] = []
    path, visited = [(row, col)], {(row, col)}

    def moves(row: int, col: int) -> list[Square]:
        found = []
        for down, across in zip(DOWN, ACROSS):
            r, c = row + down, col + across
            if 0 <= r < n and 0 <= c < n:
                found.append((r, c))
        return found

    def backtrack(row: int, col: int) -> None:  #: call
        if len(path) == n * n:
            results.append(path[:])  #: solution
            return  #: return:answer
        for r, c in moves(row, col):
            if (r, c) in visited:
                continue  #: reject:visited
            visited.add((r, c))
            path.append((r, c))  #: place
            backtrack(r, c)  #: recurse
            path.pop()  #: undo
            visited.remove((r, c))  #: undo missing:no-undo
        return  #: return

    backtrack(row, col)
    return results
