def search(numbers, start, short, skips_equal):
    if short == 0:
        yield ()
    for at in range(start, len(numbers)):
        if numbers[at] > short:
            break
        if not (skips_equal and at > start and numbers[at] == numbers[at - 1]):
            for rest in search(numbers, at + 1, short - numbers[at], skips_equal):
                yield (numbers[at],) + rest


def right(candidates, target):
    return [list(one) for one in search(sorted(candidates), 0, target, True)]


def wrong_only_64_candidates(candidates, target):
    return right(candidates[:64], target)


def wrong_path_of_twenty(candidates, target):
    return [one for one in right(candidates, target) if len(one) <= 20]


def slow_set_of_answers(candidates, target):
    return [list(one) for one in set(search(sorted(candidates), 0, target, False))]
