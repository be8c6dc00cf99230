def right(nums):
    found = {()}
    for number in nums:
        found |= {one + (number,) for one in found if not one or one[-1] <= number}
    return [list(one) for one in found if len(one) > 1]


def wrong_starts_above_minus_100(nums):
    return [one for one in right(nums) if one[0] > -100]


def wrong_keyed_by_joined_digits(nums):
    return list({"".join(map(str, one)): one for one in right(nums)}.values())


def wrong_path_of_fourteen(nums):
    return [one for one in right(nums) if len(one) < 15]


def wrong_hashed_in_base_131(nums):
    return list({reduce(lambda code, number: code * 131 + number + 101, one, 0): one for one in right(nums)}.values())
