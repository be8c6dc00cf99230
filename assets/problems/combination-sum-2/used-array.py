def solve(
    candidates: list[int],
    target: int,
) -> list[list[int]]:
    results: list[list[int]] = []
    path: list[int] = []
    nums = candidates[:]
    total = 0
    used = [False] * len(nums)

    def backtrack(start: int) -> None:  #: call
        nonlocal total
        if total == target:
            results.append(path[:])  #: solution
            return  #: return:answer
        if total > target or start == len(nums):
            return  #: return:hopeless
        for i in range(start, len(nums)):
            if total + nums[i] > target:  #: rule:sum-too-big
                break  #: cut:sum-too-big rule:sum-too-big
            twin = i > 0 and nums[i] == nums[i - 1]
            if twin and not used[i - 1]:
                continue  #: reject:duplicate
            total += nums[i]
            used[i] = True
            path.append(nums[i])  #: place
            backtrack(i + 1)  #: recurse
            path.pop()  #: undo
            used[i] = False
            total -= nums[i]
        return  #: return

    nums.sort()
    backtrack(0)
    return results
