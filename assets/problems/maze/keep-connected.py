Squares = list[tuple[int, int]]
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def solve(rows: list[str]) -> list[Squares]:
    results: list[Squares] = []
    height, width = len(rows), len(rows[0])
    start = divmod("".join(rows).index("S"), width)
    path, marked = [start], {start}

    def reaches_exit(row: int, col: int) -> bool:
        seen, todo = set(marked), [(row, col)]
        while todo:
            r, c = todo.pop()
            inside = 0 <= r < height and 0 <= c < width
            if not inside or (r, c) in seen:
                continue
            seen.add((r, c))
            if rows[r][c] == "E":
                return True
            if rows[r][c] != "#":
                todo += [(r + y, c + x) for y, x in STEPS]
        return False

    def backtrack(row: int, col: int) -> None:  #: call
        if rows[row][col] == "E":
            results.append(path[:])  #: solution
            return  #: return:answer
        for down, across in STEPS:
            r, c = row + down, col + across
            if not (0 <= r < height and 0 <= c < width):
                continue  #: reject:outside
            if rows[r][c] == "#":
                continue  #: reject:wall
            if (r, c) in marked:
                continue  #: reject:visited
            if not reaches_exit(r, c):
                continue  #: reject:cut-off
            marked.add((r, c))
            path.append((r, c))  #: place
            backtrack(r, c)  #: recurse
            path.pop()  #: undo
            marked.remove((r, c))
        return  #: return

    backtrack(*start)
    return results
