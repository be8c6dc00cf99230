def paint(colours):
    if len(colours) == nodes:
        return colours
    for colour in range(1, k + 1):
        if all(colours[low - 1] != colour for low, high in edges if high == len(colours) + 1):
            result = paint(colours + [colour])
            if result:
                return result


nodes, count = map(int, input().split())
edges = [sorted(map(int, input().split())) for _ in range(count)]
k = int(input())
colours = paint([])
for node, colour in enumerate(colours or []):
    print(f"Vertex {node + 1} ---> Color {colour}")
if not colours:
    print("Impossible")
