def solve(nums: list[int]) -> list[list[int]]:
    results: list[list[int]] = []
    path: list[int] = []
    used = [False] * len(nums)

    def backtrack(start: int) -> None:  #: call
        results.append(path[:])  #: solution
        for i in range(start, len(nums)):
            twin = i > 0 and nums[i] == nums[i - 1]
            if twin and not used[i - 1]:
                continue  #: reject:duplicate
            used[i] = True
            path.append(nums[i])  #: place
            backtrack(i + 1)  #: recurse
            path.pop()  #: undo
            used[i] = False
        return  #: return

    nums.sort()
    backtrack(0)
    return results
