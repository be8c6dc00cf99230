Squares = list[tuple[int, int]]  #: with:given


def solve(n: int, given: Squares) -> list[list[str]]:
    # def solve(n: int) -> list[list[str]]:  #: otherwise:given
    results: list[list[str]] = []
    queens = [-1] * n
    # queens: list[int] = []  #: otherwise:given
    for r, c in given:  #: with:given
        queens[r] = c  #: with:given

    def draw(col: int) -> str:
        return "." * col + "Q" + "." * (n - col - 1)

    def is_calm() -> bool:
        for row, col in enumerate(queens):
            for r, c in enumerate(queens[:row]):
                if abs(col - c) in (0, row - r):
                    return False
        return True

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
            if not (is_calm() and is_least()):
                # if not is_calm():  #: otherwise:distinct
                return  #: return:hopeless
            results.append([draw(c) for c in queens])  #: solution
            return  #: return:answer
        for col in range(n):
            queens[row] = col  #: place
            # queens.append(col)  #: otherwise:given
            backtrack(row + 1)  #: recurse
            queens[row] = -1  #: undo
            # queens.pop()  #: otherwise:given
        return  #: return

    backtrack(0)
    return results
