#: check 101025526
def solve(text: str) -> list[str]:
    results: list[str] = []
    path: list[str] = []

    def backtrack(start: int) -> None:  #: call
        if len(path) == 4:
            if start < len(text):
                return  #: return:hopeless
            results.append(".".join(path))  #: solution
            return  #: return:answer
        for end in range(start + 1, len(text) + 1):
            piece = text[start:end]
            if len(piece) > 1 and piece[0] == "0":
                break  #: cut:leading-zero
            if int(piece) > 255:
                break  #: cut:over-255
            if len(text) - end > 3 * (3 - len(path)):  #: rule:rest-too-long
                continue  #: reject:rest-too-long rule:rest-too-long
            path.append(piece)  #: place
            backtrack(end)  #: recurse
            path.pop()  #: undo
        return  #: return

    backtrack(0)
    return results
