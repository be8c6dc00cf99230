#: check 3 19
def solve(k: int, target: int) -> list[list[int]]:
    results: list[list[int]] = []
    path: list[int] = []

    def backtrack(start: int, total: int) -> None:  #: call
        if len(path) == k:
            if total != target:
                return  #: return:hopeless
            results.append(path[:])  #: solution
            # results.append(path)  #: instead:no-copy
            return  #: return:answer
        for i in range(start, 10):
            if total + i > target:  #: rule:sum-too-big
                break  #: cut:sum-too-big rule:sum-too-big
            if 10 - i < k - len(path):  #: rule:too-few-left
                break  #: cut:too-few-left rule:too-few-left
            path.append(i)  #: place
            backtrack(i + 1, total + i)  #: recurse
            path.pop()  #: undo
        return  #: return

    backtrack(1, 0)
    return results
