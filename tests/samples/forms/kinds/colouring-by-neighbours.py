def paint(node, near, colours, m):
    if node == len(colours):
        return True
    for colour in range(1, m + 1):
        if all(colours[other] != colour for other in near[node]):
            colours[node] = colour
            if paint(node + 1, near, colours, m):
                return True
            colours[node] = 0
    return False


def can_colour(graph, m):
    return paint(0, graph, [0] * len(graph), m)
