def colour_graph(graph, m):
    colours = [0] * len(graph)

    def paint(node):
        if node == len(graph):
            return True
        for colour in range(1, m + 1):
            if all(not joined or colours[other] != colour for other, joined in enumerate(graph[node])):
                colours[node] = colour
                if paint(node + 1):
                    return True
        return False

    return colours if paint(0) else None
