def right(nums):
    return [list(one) for one in set(permutations(nums))]


def wrong_keyed_by_hash(nums):
    return list({hash(tuple(one)): one for one in right(nums)}.values())


def wrong_keyed_by_joined_digits(nums):
    return list({"".join(map(str, one)): one for one in right(nums)}.values())


def wrong_path_of_seven(nums):
    return right(nums[:7])


def wrong_swaps_and_compares_neighbours(nums):
    nums, found = sorted(nums), []

    def arrange(at):
        if at == len(nums):
            found.append(nums[:])
        for other in range(at, len(nums)):
            if other == at or nums[other] not in (nums[at], nums[other - 1]):
                nums[at], nums[other] = nums[other], nums[at]
                arrange(at + 1)
                nums[at], nums[other] = nums[other], nums[at]

    arrange(0)
    return found
