#: check [2,5,2,1,2,3] 5
def solve(
    candidates: list[int],
    target: int,
) -> list[list[int]]:
    results: list[list[int]] = []
    path: list[int] = []
    nums = candidates[:]
    total = 0

    def backtrack(start: int) -> None:  #: call
        nonlocal total
        if total == target:
            results.append(path[:])  #: solution
            # results.append(path)  #: instead:no-copy
            return  #: return:answer
        if total > target or start == len(nums):
            return  #: return:hopeless
        for i in range(start, len(nums)):
            if total + nums[i] > target:  #: rule:sum-too-big
                break  #: cut:sum-too-big rule:sum-too-big
            if i > start and nums[i] == nums[i - 1]:  #: missing:no-dedupe
                # if i > 0 and nums[i] == nums[i - 1]:  #: instead:skip-across-levels
                continue  #: reject:duplicate missing:no-dedupe
            total += nums[i]
            path.append(nums[i])  #: place
            backtrack(i + 1)  #: recurse
            # backtrack(i)  #: instead:wrong-start
            path.pop()  #: undo
            total -= nums[i]
        return  #: return

    nums.sort()  #: missing:no-sort
    backtrack(0)
    return results
