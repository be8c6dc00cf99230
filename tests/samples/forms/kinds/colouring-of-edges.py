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


def can_colour(v, edges, m):
    near = [[] for _ in range(v)]
    for one, other in edges:
        near[one].append(other)
        near[other].append(one)
    return paint(0, near, [0] * v, m)
