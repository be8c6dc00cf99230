#: check 279
#: check ''
def solve(digits: str) -> list[str]:
    results: list[str] = []
    path: list[str] = []
    letters = "abc def ghi jkl mno pqrs tuv wxyz"
    keys = dict(zip("23456789", letters.split()))

    def backtrack(index: int) -> None:  #: call
        if not digits:
            return  #: return:hopeless
        if index == len(digits):
            results.append("".join(path))  #: solution
            return  #: return:answer
        for letter in keys[digits[index]]:
            path.append(letter)  #: place
            backtrack(index + 1)  #: recurse
            path.pop()  #: undo
        return  #: return

    backtrack(0)
    return results
