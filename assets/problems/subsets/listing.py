#: check [1,2,3]
#: check [-9223372036854775808,3000000000]
def solve(nums: list[int]) -> list[list[int]]:
    results: list[list[int]] = []
    path: list[int] = []

    def backtrack(start: int) -> None:  #: call
        results.append(path[:])  #: solution
        # results.append(path)  #: instead:no-copy
        for i in range(start, len(nums)):
            path.append(nums[i])  #: place
            backtrack(i + 1)  #: recurse
            # backtrack(start + 1)  #: instead:wrong-start
            path.pop()  #: undo
        return  #: return

    backtrack(0)
    return results
