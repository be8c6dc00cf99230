Squares = list[tuple[int, int]]  #: with:given


def solve(n: int, given: Squares) -> list[list[str]]:
    # def solve(n: int) -> list[list[str]]:  #: otherwise:given
    results: list[list[str]] = []
    queens = [-1] * n
    # queens: list[int] = []  #: otherwise:given
    taken: set[int] = set()
    for r, c in given:  #: with:given
        queens[r] = c  #: with:given
        taken.add(c)  #: with:given

    def draw(col: int) -> str:
        return "." * col + "Q" + "." * (n - col - 1)

    def on_diagonal(row: int, col: int) -> bool:
        for r, c in enumerate(queens):
            if c >= 0 and abs(col - c) == abs(row - r):
                # if abs(col - c) == row - r:  #: otherwise:given
                return True
        return False

    def is_free(row: int, col: int) -> bool:
        return not (col in taken or on_diagonal(row, col))

    def wipes_out_a_row(row: int, col: int) -> bool:
        for r in range(row + 1, n):
            if queens[r] >= 0:  #: with:given
                continue  #: with:given
            free = {c for c in range(n) if is_free(r, c)}
            gap = r - row
            if free <= {col - gap, col, col + gap}:
                return True
        return False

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
        while row < n and queens[row] >= 0:  #: with:given
            row += 1  #: with:given
        if row == n:
            if not is_least():  #: with:distinct
                return  #: return:hopeless with:distinct
            results.append([draw(c) for c in queens])  #: solution
            return  #: return:answer
        for col in range(n):
            if col in taken:
                continue  #: reject:column
            if on_diagonal(row, col):
                continue  #: reject:diagonal
            if wipes_out_a_row(row, col):
                continue  #: reject:wipe-out
            taken.add(col)
            queens[row] = col  #: place
            # queens.append(col)  #: otherwise:given
            backtrack(row + 1)  #: recurse
            queens[row] = -1  #: undo
            # queens.pop()  #: otherwise:given
            taken.remove(col)
        return  #: return

    backtrack(0)
    return results
