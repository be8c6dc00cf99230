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
    global shown
    shown += 1
    if shown <= 5:
        print(cols)


shown = 0
place(int(input()), [])
