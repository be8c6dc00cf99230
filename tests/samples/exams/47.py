def right(nums):
    return [list(one) for one in set(permutations(nums))]


def wrong_keyed_by_hash(nums):
    return list({hash(tuple(one)): one for one in right(nums)}.values())


def wrong_keyed_by_joined_digits(nums):
    return list({"".join(map(str, one)): one for one in right(nums)}.values())


def wrong_path_of_seven(nums):
    return right(nums[:7])
