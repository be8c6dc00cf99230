def all_of(nums):
    return [list(one) for size in range(len(nums) + 1) for one in combinations(nums, size)]


def right(nums):
    return list({tuple(one): one for one in all_of(sorted(nums))}.values())


def wrong_sorted_by_size(nums):
    return list({tuple(one): one for one in all_of(sorted(nums, key=abs))}.values())


def wrong_keyed_by_length_and_sum(nums):
    return list({(len(one), sum(one)): one for one in right(nums)}.values())


def wrong_room_for_a_thousand(nums):
    return right(nums)[:1000]
