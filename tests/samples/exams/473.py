def shares(nums, k, skips_equal=True, tries=99):
    side, sums = sum(nums) // k, [0] * k

    def put(at):
        if at == len(nums):
            return True
        fitting = [pile for pile in range(k) if sums[pile] + nums[at] <= side]
        if skips_equal:
            fitting = [pile for pile in fitting if sums[pile] not in sums[:pile]]
        for pile in fitting[:tries]:
            sums[pile] += nums[at]
            if put(at + 1):
                return True
            sums[pile] -= nums[at]
        return False

    return put(0)


def one_pile_at_a_time(nums, k):
    def without(box, gap):
        if gap == 0:
            return box
        for at, number in enumerate(box):
            rest = without(box[at + 1:], gap - number) if number <= gap else None
            if rest is not None:
                return box[:at] + rest

    box = sorted(nums, reverse=True)
    while box:
        box = without(box, sum(nums) // k or 1)
    return box is not None and sum(nums) % k == 0


def right(matchsticks):
    return shares(sorted(matchsticks, reverse=True), 4)


def wrong_two_tries(matchsticks):
    return shares(sorted(matchsticks, reverse=True), 4, tries=2)


def wrong_keeps_each_full_side(matchsticks):
    return one_pile_at_a_time(matchsticks, 4)


def slow_unsorted(matchsticks):
    return sum(matchsticks) % 4 == 0 and shares(matchsticks, 4, skips_equal=False)


def wrong_seven_digits_of_precision(matchsticks):
    return right([int(float(f"{stick:.6e}")) for stick in matchsticks])


def right_one_side_at_a_time(matchsticks):
    side, used = sum(matchsticks) / 4, set()

    def fill(sides, start, room):
        if room == 0:
            return sides == 1 or fill(sides - 1, 0, side)
        for at in range(start, len(matchsticks)):
            if at not in used and matchsticks[at] <= room:
                used.add(at)
                if fill(sides, at + 1, room - matchsticks[at]):
                    return True
                used.remove(at)
        return False

    return fill(4, 0, side)
