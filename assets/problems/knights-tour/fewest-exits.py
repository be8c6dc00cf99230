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

    def exits(square: Square) -> int:
        return len(set(moves(*square)) - visited)

    def rank(square: Square) -> tuple[bool, int, int]:
        far = sum((2 * at - n + 1) ** 2 for at in square)
        return square in visited, exits(square), -far

    def hopeless() -> bool:
        if n % 2 and sum(path[0]) % 2:
            return True
        near, ends = moves(*path[-1]), 0
        for square in (divmod(i, n) for i in range(n * n)):
            if square in visited:
                continue
            if exits(square) == 0 and len(path) < n * n - 1:
                return True
            ends += exits(square) + (square in near) < 2
        return ends > 1

    def backtrack(row: int, col: int) -> None:  #: call
        if len(path) == n * n:
            results.append(path[:])  #: solution
            return  #: return:answer
        if hopeless():
            return  #: return:hopeless
        for r, c in sorted(moves(row, col), key=rank):
            if (r, c) in visited:
                continue  #: reject:visited
            visited.add((r, c))
            path.append((r, c))  #: place
            backtrack(r, c)  #: recurse
            path.pop()  #: undo
            visited.remove((r, c))
        return  #: return

    backtrack(row, col)
    return results
