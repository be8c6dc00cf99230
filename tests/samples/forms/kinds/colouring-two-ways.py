def clashes(graph, colours, node):
    return any(graph[node][other] and colours[other] == colours[node] for other in range(len(graph)))


def is_proper(graph, colours):
    return not any(clashes(graph, colours, node) for node in range(len(graph)))


def try_all(graph, m, colours):
    if len(colours) == len(graph):
        return colours if is_proper(graph, colours) else None
    for colour in range(1, m + 1):
        if found := try_all(graph, m, colours + [colour]):
            return found


def brute_force(graph, m):
    print(try_all(graph, m, []) or "Not possible")


def paint(graph, m, colours, node):
    if node == len(graph):
        return True
    for colour in range(1, m + 1):
        colours[node] = colour
        if not clashes(graph, colours, node) and paint(graph, m, colours, node + 1):
            return True
    return False


def pruned(graph, m):
    colours = [0] * len(graph)
    print(colours if paint(graph, m, colours, 0) else "Not possible")


square = [[0, 1, 0, 1], [1, 0, 1, 0], [0, 1, 0, 1], [1, 0, 1, 0]]
brute_force(square, 2)
pruned(square, 2)
