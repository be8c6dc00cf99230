#: check 5 3
#: check 2 3
def solve(n: int, k: int) -> list[list[int]]:
    results: list[list[int]] = []
    path: list[int] = []

    def backtrack(start: int) -> None:  #: call
        if len(path) == k:
            results.append(path[:])  #: solution
            # results.append(path)  #: instead:no-copy
            return  #: return:answer
        for i in range(start, n + 1):
            if n - i + 1 < k - len(path):  #: rule:too-few-left
                break  #: cut:too-few-left rule:too-few-left
            path.append(i)  #: place
            backtrack(i + 1)  #: recurse
            # backtrack(start + 1)  #: instead:wrong-start
            path.pop()  #: undo
        return  #: return

    backtrack(1)
    return results
