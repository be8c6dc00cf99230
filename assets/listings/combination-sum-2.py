#: check [2,5,2,1,2,3] 5
def solve(
    candidates: list[int],
    target: int,
) -> list[list[int]]:
    results: list[list[int]] = []
    path: list[int] = []

    def backtrack(start: int, total: int) -> None:  #: call
        if total == target:
            results.append(path[:])  #: solution
            # results.append(path)  #: instead:no-copy
            return  #: return:answer
        if total > target:
            return  #: return:hopeless
        for i in range(start, len(candidates)):
            value = candidates[i]
            if total + value > target:  #: rule:sum-too-big
                break  #: cut:sum-too-big rule:sum-too-big
            if i > start and value == candidates[i - 1]:  #: missing:no-dedupe
                # if i > 0 and value == candidates[i - 1]:  #: instead:skip-across-levels
                continue  #: reject:duplicate missing:no-dedupe
            path.append(value)  #: place
            backtrack(i + 1, total + value)  #: recurse
            # backtrack(i, total + value)  #: instead:wrong-start
            path.pop()  #: undo
        return  #: return

    candidates.sort()  #: missing:no-sort
    backtrack(0, 0)
    return results
