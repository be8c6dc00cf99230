def walk(maze, row, col, moves, routes):
    n = len(maze)
    if row == n or col == n or not maze[row][col]:
        return
    if row == col == n - 1:
        routes.append(moves)
    walk(maze, row + 1, col, moves + "D", routes)
    walk(maze, row, col + 1, moves + "R", routes)


routes = []
walk([[1, 0, 0], [1, 1, 0], [1, 1, 1]], 0, 0, "", routes)
print(routes)
