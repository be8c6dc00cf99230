def right(nums):
    return [list(one) for one in permutations(nums)]


def wrong_marks_with_minus_ten(nums):
    return right([number for number in nums if number != -10])


def wrong_used_by_size(nums):
    return right(list({abs(number): number for number in nums}.values()))


def wrong_room_for_512(nums):
    return right(nums)[:512]
