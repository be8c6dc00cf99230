def right(k, n):
    return [list(one) for one in combinations(range(1, 10), k) if sum(one) == n]


def wrong_gives_up_at_45(k, n):
    return [] if n >= 45 else right(k, n)


def wrong_takes_ten(k, n):
    return [list(one) for one in combinations(range(1, 11), k) if sum(one) == n]


def wrong_drops_the_largest_sum(k, n):
    return [] if k > 3 and n >= sum(range(10 - k, 10)) else right(k, n)
