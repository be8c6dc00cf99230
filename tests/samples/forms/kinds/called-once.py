found = []


def subsets(nums):
    def grow(start, chosen):
        found.append(chosen)
        for index in range(start, len(nums)):
            grow(index + 1, chosen + [nums[index]])

    grow(0, [])
    return found


print(subsets(list(map(int, input().split()))))
