#: check [2,1,2]
#: check []
def solve(nums: list[int]) -> list[list[int]]:
    results: list[list[int]] = []
    path: list[int] = []

    def backtrack(start: int) -> None:  #: call
        results.append(path[:])  #: solution
        # results.append(path)  #: instead:no-copy
        for i in range(start, len(nums)):
            if i > start and nums[i] == nums[i - 1]:  #: missing:no-dedupe
                # if i > 0 and nums[i] == nums[i - 1]:  #: instead:skip-across-levels
                continue  #: reject:duplicate missing:no-dedupe
            path.append(nums[i])  #: place
            backtrack(i + 1)  #: recurse
            # backtrack(start + 1)  #: instead:wrong-start
            path.pop()  #: undo
        return  #: return

    nums.sort()  #: missing:no-sort
    backtrack(0)
    return results
