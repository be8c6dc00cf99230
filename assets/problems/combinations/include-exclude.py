def solve(n: int, k: int) -> list[list[int]]:
    results: list[list[int]] = []
    path: list[int] = []

    def backtrack(i: int) -> None:  #: call
        if len(path) == k:
            results.append(path[:])  #: solution
            return  #: return:answer
        if n - i + 1 < k - len(path):
            # if i > n:  #: otherwise:too-few-left
            return  #: return:hopeless
        path.append(i)  #: place:take
        backtrack(i + 1)  #: recurse
        path.pop()  #: undo:take
        backtrack(i + 1)  #: recurse place:skip undo:skip
        return  #: return

    backtrack(1)
    return results
