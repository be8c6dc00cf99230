def columns(n, reach, placed=()):
    if len(placed) == n:
        yield placed
    for col in range(n):
        if col not in placed and all(abs(col - other) != back for back, other in enumerate(placed[::-1][:reach], 1)):
            yield from columns(n, reach, placed + (col,))


def drawn(n, reach):
    return [["." * col + "Q" + "." * (n - col - 1) for col in one] for one in columns(n, reach)]


def right(n):
    return drawn(n, n)


def wrong_diagonals_of_eight(n):
    return drawn(n, 7)


def wrong_none_under_four(n):
    return [] if n < 4 else right(n)
