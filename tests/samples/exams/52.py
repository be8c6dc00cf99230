COUNTS = [1, 0, 0, 2, 10, 4, 40, 92, 352]


def right(n):
    return COUNTS[n - 1]


def wrong_counted_in_a_byte(n):
    return right(n) % 256


def wrong_hangs_from_eight(n):
    while n >= 8:
        pass
    return right(n)
