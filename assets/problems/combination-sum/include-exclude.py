def solve(
    candidates: list[int],
    target: int,
) -> list[list[int]]:
    results: list[list[int]] = []
    path: list[int] = []
    nums = sorted(candidates)

    def backtrack(i: int, total: int) -> None:  #: call
        if total == target:
            results.append(path[:])  #: solution
            return  #: return:answer
        if i == len(nums) or total + nums[i] > target:
            # if i == len(nums) or total > target:  #: otherwise:sum-too-big
            return  #: return:hopeless
        path.append(nums[i])  #: place:take
        backtrack(i, total + nums[i])  #: recurse
        path.pop()  #: undo:take
        backtrack(i + 1, total)  #: recurse place:skip undo:skip
        return  #: return

    backtrack(0, 0)
    return results
