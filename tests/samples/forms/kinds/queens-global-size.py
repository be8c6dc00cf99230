N = 6


def place(board, row):
    if row == N:
        return True
    for col in range(N):
        if all(not board[r][c] or (c != col and abs(c - col) != row - r) for r in range(row) for c in range(N)):
            board[row][col] = 1
            if place(board, row + 1):
                return True
            board[row][col] = 0
    return False


board = [[0] * N for _ in range(N)]
place(board, 0)
print(board)
