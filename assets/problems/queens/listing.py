#: check 7
def solve(n: int) -> list[list[str]]:
    results: list[list[str]] = []
    queens: list[int] = []
    taken: set[int] = set()

    def draw(col: int) -> str:
        return "." * col + "Q" + "." * (n - col - 1)

    def on_diagonal(row: int, col: int) -> bool:
        for r, c in enumerate(queens):
            if abs(col - c) == row - r:
                return True
        return False

    def backtrack(row: int) -> None:  #: call
        if row == n:
            results.append([draw(c) for c in queens])  #: solution
            return  #: return:answer
        for col in range(n):
            if col in taken:
                continue  #: reject:column
            if on_diagonal(row, col):
                continue  #: reject:diagonal
            taken.add(col)
            queens.append(col)  #: place
            backtrack(row + 1)  #: recurse
            queens.pop()  #: undo
            taken.remove(col)  #: undo missing:no-undo
        return  #: return

    backtrack(0)
    return results
