#: check aabaa
#: check 'é回é"\??/😀😀'
def solve(s: str) -> list[list[str]]:
    results: list[list[str]] = []
    path: list[str] = []

    def backtrack(start: int) -> None:  #: call
        if start == len(s):
            results.append(path[:])  #: solution
            # results.append(path)  #: instead:no-copy
            return  #: return:answer
        for end in range(start + 1, len(s) + 1):
            piece = s[start:end]
            if piece != piece[::-1]:
                continue  #: reject:not-a-palindrome
            path.append(piece)  #: place
            backtrack(end)  #: recurse
            path.pop()  #: undo
        return  #: return

    backtrack(0)
    return results
