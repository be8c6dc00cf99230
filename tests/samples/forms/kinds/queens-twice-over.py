N = 4


def fits(cols, col):
    return all(abs(col - taken) not in (0, len(cols) - above) for above, taken in enumerate(cols))


def place(cols, order):
    if len(cols) == N:
        print("\n".join("." * col + "Q" + "." * (N - 1 - col) for col in cols), end="\n\n")
        return
    for col in order:
        if fits(cols, col):
            place(cols + [col], order)


place([], range(N))
place([], range(N)[::-1])
