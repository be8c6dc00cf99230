def every_pick(nums):
    found = []

    def backtrack(start, path):
        found.append(path[:])
        for index in range(start, len(nums)):
            path.append(nums[index])
            backtrack(index + 1, path)
            path.pop()

    backtrack(0, [])
    return found
