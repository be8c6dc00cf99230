#: check 3 19
def solve(k: int, n: int) -> list[list[int]]:
    results: list[list[int]] = []
    path: list[int] = []
    total = 0

    def backtrack(start: int) -> None:  #: call
        nonlocal total
        if len(path) == k and total == n:
            results.append(path[:])  #: solution
            # results.append(path)  #: instead:no-copy
            return  #: return:answer
        if len(path) == k or start > 9:
            return  #: return:hopeless
        for i in range(start, 10):
            if total + i > n:  #: rule:sum-too-big
                break  #: cut:sum-too-big rule:sum-too-big
            if 10 - i < k - len(path):  #: rule:too-few-left
                break  #: cut:too-few-left rule:too-few-left
            total += i
            path.append(i)  #: place
            backtrack(i + 1)  #: recurse
            path.pop()  #: undo
            total -= i
        return  #: return

    backtrack(1)
    return results
