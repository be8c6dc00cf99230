#: check [4,6,7,5,7]
def solve(nums: list[int]) -> list[list[int]]:
    results: list[list[int]] = []
    path: list[int] = []

    def backtrack(start: int) -> None:  #: call
        if len(path) >= 2:
            results.append(path[:])  #: solution
            # results.append(path)  #: instead:no-copy
        seen: set[int] = set()  #: missing:no-dedupe
        for i in range(start, len(nums)):
            if path and nums[i] < path[-1]:
                continue  #: reject:decreasing
            if nums[i] in seen:  #: missing:no-dedupe
                continue  #: reject:duplicate missing:no-dedupe
            seen.add(nums[i])  #: missing:no-dedupe
            path.append(nums[i])  #: place
            backtrack(i + 1)  #: recurse
            path.pop()  #: undo
        return  #: return

    backtrack(0)
    return results
