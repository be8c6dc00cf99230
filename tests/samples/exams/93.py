def addresses(s, is_part):
    all_parts = ([s[:a], s[a:b], s[b:c], s[c:]] for a, b, c in combinations(range(1, len(s)), 3))
    return [".".join(parts) for parts in all_parts if all(map(is_part, parts))]


def right(s):
    return addresses(s, lambda part: str(int(part)) == part and int(part) <= 255)


def wrong_takes_256(s):
    return addresses(s, lambda part: str(int(part)) == part and int(part) <= 256)


def wrong_compares_as_text(s):
    return addresses(s, lambda part: str(int(part)) == part and len(part) <= 3 and (len(part) == 1 or part <= "255"))


def wrong_gives_up_at_twelve(s):
    return [] if len(s) >= 12 else right(s)
