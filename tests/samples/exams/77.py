def right(n, k):
    return [list(one) for one in combinations(range(1, n + 1), k)]


def wrong_path_of_sixteen(n, k):
    return [one[:16] for one in right(n, k)]


def wrong_digits_as_text(n, k):
    return [[int(digit) for digit in "".join(map(str, one))] for one in right(n, k)]


def wrong_room_for_five_thousand(n, k):
    return right(n, k)[:5000]
