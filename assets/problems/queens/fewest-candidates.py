Squares = list[tuple[int, int]]  #: with:given


def solve(n: int, given: Squares) -> list[list[str]]:
    # def solve(n: int) -> list[list[str]]:  #: otherwise:given
    results: list[list[str]] = []
    queens = [-1] * n
    taken: set[int] = set()
    middle = n // 2
    order = sorted(range(n), key=lambda i: abs(i - middle))
    for r, c in given:  #: with:given
        queens[r] = c  #: with:given
        taken.add(c)  #: with:given

    def draw(col: int) -> str:
        return "." * col + "Q" + "." * (n - col - 1)

    def on_diagonal(row: int, col: int) -> bool:
        for r, c in enumerate(queens):
            if c >= 0 and abs(col - c) == abs(row - r):
                return True
        return False

    def count_free(row: int) -> int:
        cols = [c for c in range(n) if c not in taken]
        return sum(not on_diagonal(row, c) for c in cols)

    def next_row() -> int:
        empty = [row for row in order if queens[row] < 0]
        return min(empty, key=count_free, default=n)

    def is_least() -> bool:  #: with:distinct
        image = queens  #: with:distinct
        for turn in range(7):  #: with:distinct
            if turn % 2 == 0:  #: with:distinct
                image = image[::-1]  #: with:distinct
            else:  #: with:distinct
                image = [image.index(c) for c in range(n)]  #: with:distinct
            if any(image[r] != c for r, c in given):  #: with:given with:distinct
                continue  #: with:given with:distinct
            if image < queens:  #: with:distinct
                return False  #: with:distinct
        return True  #: with:distinct

    def backtrack(row: int) -> None:  #: call
        if row == n:
            if not is_least():  #: with:distinct
                return  #: return:hopeless with:distinct
            results.append([draw(c) for c in queens])  #: solution
            return  #: return:answer
        for col in order:
            if col in taken:
                continue  #: reject:column
            if on_diagonal(row, col):
                continue  #: reject:diagonal
            taken.add(col)
            queens[row] = col  #: place
            backtrack(next_row())  #: recurse
            queens[row] = -1  #: undo
            taken.remove(col)
        return  #: return

    backtrack(next_row())
    return results
