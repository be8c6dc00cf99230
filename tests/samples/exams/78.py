def right(nums):
    return [list(one) for size in range(len(nums) + 1) for one in combinations(nums, size)]


def wrong_zero_is_nothing(nums):
    return [[number for number in one if number] for one in right(nums)]


def wrong_room_for_a_thousand(nums):
    return right(nums)[:1000]


def wrong_keyed_by_hash(nums):
    return list({hash(tuple(one)): one for one in right(nums)}.values())
