#: check anicebath a,an,ice,nice,bat,bath
#: check ab回 a,b,ab,回
#: check '' []
def solve(s: str, words: list[str]) -> list[str]:
    results: list[str] = []
    path: list[str] = []
    dead: set[int] = set()
    longest = max(map(len, words), default=0)

    def backtrack(start: int) -> None:  #: call
        if start == len(s):
            results.append(" ".join(path))  #: solution
            return  #: return:answer
        for end in range(start + 1, len(s) + 1):
            piece = s[start:end]
            if len(piece) > longest:
                break  #: cut:too-long
            if piece not in words:
                continue  #: reject:not-a-word
            if end in dead:  #: rule:memo
                continue  #: reject:memo rule:memo
            before = len(results)
            path.append(piece)  #: place
            backtrack(end)  #: recurse
            path.pop()  #: undo
            if len(results) == before:
                # if True:  #: instead:memo-everything
                dead.add(end)
        return  #: return

    backtrack(0)
    return results
