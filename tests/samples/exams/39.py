def right(candidates, target):
    if target <= 0 or not candidates:
        return [[]] if target == 0 else []
    taken = [[candidates[0]] + rest for rest in right(candidates, target - candidates[0])]
    return taken + right(candidates[1:], target)


def wrong_only_twenty_candidates(candidates, target):
    return right(candidates[:20], target)


def wrong_path_of_sixteen(candidates, target):
    return [one for one in right(candidates, target) if len(one) <= 16]


def slow_every_order(candidates, target):
    found = set()

    def extend(path, short):
        if short == 0:
            found.add(tuple(sorted(path)))
        for number in candidates:
            if number <= short:
                extend(path + [number], short - number)

    extend([], target)
    return [list(one) for one in found]
