def safe(cols, col):
    return all(col != other and abs(col - other) != len(cols) - row for row, other in enumerate(cols))


def place(n, cols):
    if len(cols) == n:
        show(cols)
        return
    for col in range(n):
        if safe(cols, col):
            place(n, cols + [col])


def show(cols):
    print(" ".join("abcdefghij"[col] + str(row + 1) for row, col in enumerate(cols)))


place(int(input()), [])
