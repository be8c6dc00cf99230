def routes(maze):
    n = len(maze)
    found = []

    def walk(r, c, moves):
        if not (0 <= r < n and 0 <= c < n) or maze[r][c] != 1:
            return
        if r == c == n - 1:
            found.append(moves)
            return
        maze[r][c] = 2
        for letter, dr, dc in (("D", 1, 0), ("L", 0, -1), ("R", 0, 1), ("U", -1, 0)):
            walk(r + dr, c + dc, moves + letter)
        maze[r][c] = 1

    walk(0, 0, "")
    return found or ["-1"]
