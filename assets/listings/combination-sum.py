#: check [7,2,6,3] 9
#: check [9223372036854775807,4611686018427387904] 9223372036854775807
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
            path.append(value)  #: place
            backtrack(i, total + value)  #: recurse
            # backtrack(i + 1, total + value)  #: instead:wrong-start
            path.pop()  #: undo
        return  #: return

    candidates.sort()  #: missing:no-sort
    backtrack(0, 0)
    return results
