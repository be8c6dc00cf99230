#: check 101025526
def solve(s: str) -> list[str]:
    results: list[str] = []
    path: list[str] = []

    def backtrack(start: int) -> None:  #: call
        if len(path) == 4 and start == len(s):
            results.append(".".join(path))  #: solution
            return  #: return:answer
        if len(path) == 4 or start == len(s):
            return  #: return:hopeless
        for end in range(start + 1, len(s) + 1):
            piece = s[start:end]
            if len(piece) > 1 and piece[0] == "0":
                break  #: cut:leading-zero
            if int(piece) > 255:
                break  #: cut:over-255
            if len(s) - end > 3 * (3 - len(path)):  #: rule:rest-too-long
                continue  #: reject:rest-too-long rule:rest-too-long
            path.append(piece)  #: place
            backtrack(end)  #: recurse
            path.pop()  #: undo
        return  #: return

    backtrack(0)
    return results
