import sys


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
    print("One way")
    for row, col in enumerate(cols):
        print(f"Queen {row + 1} is in row {row + 1} and column {col + 1}")


place(int(sys.argv[1]), [])
