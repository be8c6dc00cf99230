def solve(nums: list[int]) -> list[list[int]]:
    results: list[list[int]] = []
    path: list[int] = []

    def backtrack(i: int) -> None:  #: call
        if i == len(nums):
            results.append(path[:])  #: solution
            return  #: return:answer
        path.append(nums[i])  #: place:take
        backtrack(i + 1)  #: recurse
        path.pop()  #: undo:take
        backtrack(i + 1)  #: recurse place:skip undo:skip
        return  #: return

    backtrack(0)
    return results
