def solve(nums: list[int]) -> list[list[int]]:
    results: list[list[int]] = []
    path: list[int] = []
    used = [False] * len(nums)

    def backtrack() -> None:  #: call
        if len(path) == len(nums):
            results.append(path[:])  #: solution
            return  #: return:answer
        for i in range(len(nums)):
            if used[i]:
                continue  #: reject:used
            twin = i > 0 and nums[i] == nums[i - 1]
            if twin and used[i - 1]:
                continue  #: reject:duplicate
            used[i] = True
            path.append(nums[i])  #: place
            backtrack()  #: recurse
            path.pop()  #: undo
            used[i] = False
        return  #: return

    nums.sort()
    backtrack()
    return results
