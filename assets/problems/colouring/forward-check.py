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

    def takes_the_last(node: str, colour: int) -> bool:
        for v in neighbours[node]:
            free = set(range(1, k + 1)) - around(v)
            if colours[v] == 0 and free == {colour}:
                return True
        return False

    def backtrack(done: int) -> None:  #: call
        if done == len(nodes):
            results.append(dict(colours))  #: solution
            return  #: return:answer
        node = nodes[done]
        for colour in range(1, k + 1):
            if colour in around(node):
                continue  #: reject:same-colour
            if takes_the_last(node, colour):
                continue  #: reject:no-colour-left
            colours[node] = colour  #: place
            backtrack(done + 1)  #: recurse
            colours[node] = 0  #: undo
        return  #: return

    backtrack(0)
    return results
