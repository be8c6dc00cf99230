def walk(maze, row, col, moves):
    if row == col == len(maze) - 1:
        print(moves)
    elif row < len(maze) and col < len(maze) and maze[row][col] == 1:
        walk(maze, row + 1, col, moves + "D")
        walk(maze, row, col + 1, moves + "R")


def ways(rows, cols):
    return 1 if rows == 1 or cols == 1 else ways(rows - 1, cols) + ways(rows, cols - 1)


walk([[1, 1, 0], [0, 1, 1], [1, 1, 1]], 0, 0, "")
