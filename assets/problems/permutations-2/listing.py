#: check [1,2,1]
def solve(nums: list[int]) -> list[list[int]]:
    results: list[list[int]] = []
    path: list[int] = []
    used = [False] * len(nums)

    def backtrack() -> None:  #: call
        if len(path) == len(nums):
            results.append(path[:])  #: solution
            # results.append(path)  #: instead:no-copy
            return  #: return:answer
        for i in range(len(nums)):
            if used[i]:
                continue  #: reject:used
            twin = i > 0 and nums[i] == nums[i - 1]  #: missing:no-dedupe
            if twin and not used[i - 1]:  #: missing:no-dedupe
                continue  #: reject:duplicate missing:no-dedupe
            used[i] = True
            path.append(nums[i])  #: place
            backtrack()  #: recurse
            path.pop()  #: undo
            used[i] = False  #: undo missing:no-undo
        return  #: return

    nums.sort()  #: missing:no-sort
    backtrack()
    return results
