def right(n):
    if n == 0:
        return [""]
    return [f"({inner}){rest}" for size in range(n) for inner in right(size) for rest in right(n - 1 - size)]


def wrong_wraps_or_adds_a_pair(n):
    if n == 1:
        return ["()"]
    return list({new for old in wrong_wraps_or_adds_a_pair(n - 1) for new in (f"({old})", old + "()", "()" + old)})


def wrong_room_for_a_thousand(n):
    return right(n)[:1000]


LINE = [""] * 16


def wrong_keeps_the_last_tail(n):
    found = []
    for one in right(n):
        LINE[:len(one)] = one
        found.append("".join(LINE))
    return found
