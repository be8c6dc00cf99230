#: check 4
def solve(n: int) -> list[str]:
    results: list[str] = []
    path: list[str] = []

    def backtrack(opened: int, closed: int) -> None:  #: call
        if len(path) == 2 * n:
            results.append("".join(path))  #: solution
            return  #: return:answer
        for bracket in "()":
            if bracket == "(" and opened == n:
                continue  #: reject:none-left
            if bracket == ")" and closed == opened:
                continue  #: reject:nothing-open
            path.append(bracket)  #: place
            backtrack(path.count("("), path.count(")"))  #: recurse
            path.pop()  #: undo
        return  #: return

    backtrack(0, 0)
    return results
