Colours = dict[str, int]


def solve(edges: list[list[str]], k: int) -> list[Colours]:
    results: list[Colours] = []
    neighbours: dict[str, set[str]] = {}
    for ends in edges:
        for end in ends:
            neighbours.setdefault(end, set()).update(ends)
            neighbours[end].remove(end)
    nodes = list(neighbours)
    colours = dict.fromkeys(nodes, 0)

    def around(node: str) -> set[int]:
        return {colours[v] for v in neighbours[node]}

    def rank(node: str) -> tuple[int, int]:
        free = k - len(around(node) - {0})
        return free, -len(neighbours[node])

    def backtrack(done: int) -> None:  #: call
        if done == len(nodes):
            results.append(dict(colours))  #: solution
            return  #: return:answer
        empty = [v for v in nodes if colours[v] == 0]
        node = min(empty, key=rank)
        for colour in range(1, k + 1):
            if colour in around(node):
                continue  #: reject:same-colour
            colours[node] = colour  #: place
            backtrack(done + 1)  #: recurse
            colours[node] = 0  #: undo
        return  #: return

    backtrack(0)
    return results
