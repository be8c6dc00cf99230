"""Every problem as plain recursion: the right answers and the right steps for tui-backtrack.

    reference.py solve PROBLEM ARG...             the answers, as one JSON array
    reference.py trace PROBLEM ARG...             the steps, as JSON Lines
    reference.py trace PROBLEM ARG... --summary   the totals, as one JSON object

Options: --limit N, --all, --without RULE, --bug NAME, --strategy fewest-candidates (sudoku).
Each ARG is JSON, except where the problem takes a string. ARGs are trusted: give it only what the app accepts.
RULES and BUGS, at the end, say which problem has which.
"""

import argparse
import json
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any


class Enough(Exception):
    """The run reached its limit of solutions: `return True` goes up through every frame, and nothing is undone."""


def label(choice: object) -> str:
    return ",".join(map(str, choice)) if isinstance(choice, list) else str(choice)


class Run:
    """Counts the steps of one search, and passes each to `sink`."""

    def __init__(
        self,
        limit: int | None = None,
        without: Sequence[str] = (),
        bug: str | None = None,
        strategy: str | None = None,
        sink: Callable[[dict[str, object]], None] | None = None,
    ) -> None:
        self.limit, self.without, self.bug, self.strategy = (
            limit,
            without,
            bug,
            strategy,
        )
        self.sink = sink
        self.depth, self.steps = -1, 0
        self.counts: Counter[str] = Counter()
        self.answers: list[object] = []

    def uses(self, rule: str) -> bool:
        return rule not in self.without

    def emit(self, event: str, **fields: object) -> None:
        self.steps += 1
        self.counts[event] += 1
        if self.sink:
            self.sink(
                {"step": self.steps, "event": event, "depth": self.depth, **fields}
            )

    @contextmanager
    def call(self) -> Iterator[None]:
        self.depth += 1
        self.emit("call")
        try:
            yield
        finally:
            self.emit("return")
            self.depth -= 1

    @contextmanager
    def place(self, path: list[Any], choice: object) -> Iterator[None]:
        path.append(choice)
        self.emit("place", choice=label(choice))
        yield
        path.pop()
        self.emit("undo", choice=label(choice))

    def reject(self, choice: object, reason: str) -> None:
        self.emit("reject", choice=label(choice), reason=reason)

    def cut(self, choice: object, reason: str) -> None:
        self.emit("cut", choice=label(choice), reason=reason)

    def solution(self, answer: object) -> None:
        copy = answer[:] if isinstance(answer, list) else answer
        self.answers.append(answer if self.bug == "no-copy" else copy)
        self.emit("solution", answer=copy)
        if len(self.answers) == self.limit:
            raise Enough

    def summary(self) -> dict[str, int]:
        c = self.counts
        return {
            "steps": self.steps,
            "calls": c["call"],
            "placements": c["place"],
            "rejections": c["reject"] + c["cut"],
            "solutions": c["solution"],
        }


# Boards


def queens(run: Run, n: int) -> None:
    cols: list[int] = []
    taken = [False] * n

    def backtrack(row: int) -> None:
        with run.call():
            if row == n:
                run.solution(["." * c + "Q" + "." * (n - c - 1) for c in cols])
                return
            for col in range(n):
                if taken[col]:
                    run.reject(col, "column")
                elif any(abs(col - c) == row - r for r, c in enumerate(cols)):
                    run.reject(col, "diagonal")
                else:
                    taken[col] = True
                    with run.place(cols, col):
                        backtrack(row + 1)
                    if run.bug != "no-undo":
                        taken[col] = False

    backtrack(0)


def sudoku(run: Run, line: str) -> None:
    n, box_rows, box_cols = {
        16: (4, 2, 2),
        36: (6, 2, 3),
        64: (8, 2, 4),
        81: (9, 3, 3),
        144: (12, 3, 4),
        256: (16, 4, 4),
    }[len(line)]
    digits, cells = "123456789ABCDEFG"[:n], list(line.replace("0", "."))
    path: list[str] = []

    def clash(cell: int, digit: str) -> str | None:
        row, col = divmod(cell, n)
        top, left = row - row % box_rows, col - col % box_cols
        if digit in cells[row * n : row * n + n]:
            return "row"
        if digit in cells[col::n]:
            return "column"
        if any(
            digit in cells[r * n + left : r * n + left + box_cols]
            for r in range(top, top + box_rows)
        ):
            return "box"
        return None

    def next_cell() -> int:
        if run.strategy != "fewest-candidates":
            return cells.index(".")
        empty = (cell for cell in range(n * n) if cells[cell] == ".")
        return min(empty, key=lambda cell: sum(not clash(cell, d) for d in digits))

    def backtrack() -> None:
        with run.call():
            if "." not in cells:
                run.solution("".join(cells))
                return
            cell = next_cell()
            for digit in digits:
                choice = f"r{cell // n + 1}c{cell % n + 1}={digit}"
                if reason := clash(cell, digit):
                    run.reject(choice, reason)
                    continue
                cells[cell] = digit
                with run.place(path, choice):
                    backtrack()
                if run.bug != "no-undo":
                    cells[cell] = "."

    backtrack()


def word_search(run: Run, board: list[list[str]], word: str) -> None:
    rows, cols = len(board), len(board[0]) if board else 0
    path: list[list[int]] = []
    used: set[tuple[int, int]] = set()

    def backtrack(options: list[tuple[int, int]]) -> None:
        with run.call():
            if len(path) == len(word):
                run.solution(path)
                return
            for r, c in options:
                if (r, c) in used:
                    run.reject([r, c], "used")
                elif board[r][c] != word[len(path)]:
                    run.reject([r, c], "wrong-letter")
                else:
                    around = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
                    used.add((r, c))
                    with run.place(path, [r, c]):
                        backtrack(
                            [
                                (y, x)
                                for y, x in around
                                if 0 <= y < rows and 0 <= x < cols
                            ]
                        )
                    if run.bug != "no-undo":
                        used.remove((r, c))

    backtrack([(r, c) for r in range(rows) for c in range(cols)])


# Combinations


def combinations(run: Run, n: int, k: int) -> None:
    path: list[int] = []

    def backtrack(start: int) -> None:
        with run.call():
            if len(path) == k:
                run.solution(path)
                return
            for i in range(start, n + 1):
                if run.uses("too-few-left") and n - i + 1 < k - len(path):
                    run.cut(i, "too-few-left")
                    return
                with run.place(path, i):
                    backtrack(start + 1 if run.bug == "wrong-start" else i + 1)

    backtrack(1)


def combination_sum(
    run: Run, candidates: list[int], target: int, reuse: bool = True
) -> None:
    nums = candidates if run.bug == "no-sort" else sorted(candidates)
    path: list[int] = []
    stay = reuse != (run.bug == "wrong-start")

    def backtrack(start: int) -> None:
        with run.call():
            if sum(path) == target:
                run.solution(path)
                return
            if sum(path) > target:
                return
            for i in range(start, len(nums)):
                if run.uses("sum-too-big") and sum(path) + nums[i] > target:
                    run.cut(nums[i], "sum-too-big")
                    return
                if not reuse and repeats(run, nums, i, start):
                    run.reject(nums[i], "duplicate")
                    continue
                with run.place(path, nums[i]):
                    backtrack(i if stay else i + 1)

    backtrack(0)


def combination_sum_2(run: Run, candidates: list[int], target: int) -> None:
    combination_sum(run, candidates, target, reuse=False)


def combination_sum_3(run: Run, k: int, target: int) -> None:
    path: list[int] = []

    def backtrack(start: int) -> None:
        with run.call():
            if len(path) == k:
                if sum(path) == target:
                    run.solution(path)
                return
            for i in range(start, 10):
                if run.uses("sum-too-big") and sum(path) + i > target:
                    run.cut(i, "sum-too-big")
                    return
                if run.uses("too-few-left") and 10 - i < k - len(path):
                    run.cut(i, "too-few-left")
                    return
                with run.place(path, i):
                    backtrack(i + 1)

    backtrack(1)


def phone_letters(run: Run, digits: str) -> None:
    letters = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]
    keys = dict(zip("23456789", letters, strict=True))
    path: list[str] = []

    def backtrack() -> None:
        with run.call():
            if len(path) == len(digits):
                if path:
                    run.solution("".join(path))
                return
            for letter in keys[digits[len(path)]]:
                with run.place(path, letter):
                    backtrack()

    backtrack()


def parentheses(run: Run, n: int) -> None:
    path: list[str] = []

    def backtrack() -> None:
        with run.call():
            if len(path) == 2 * n:
                run.solution("".join(path))
                return
            for bracket in "()":
                if bracket == "(" and path.count("(") == n:
                    run.reject(bracket, "none-left")
                elif bracket == ")" and path.count(")") == path.count("("):
                    run.reject(bracket, "nothing-open")
                else:
                    with run.place(path, bracket):
                        backtrack()

    backtrack()


# Cutting


def palindromes(run: Run, text: str) -> None:
    path: list[str] = []

    def backtrack(start: int) -> None:
        with run.call():
            if start == len(text):
                run.solution(path)
                return
            for end in range(start + 1, len(text) + 1):
                piece = text[start:end]
                if piece != piece[::-1]:
                    run.reject(piece, "not-a-palindrome")
                    continue
                with run.place(path, piece):
                    backtrack(end)

    backtrack(0)


def ip_addresses(run: Run, text: str) -> None:
    path: list[str] = []

    def backtrack(start: int) -> None:
        with run.call():
            if len(path) == 4:
                if start == len(text):
                    run.solution(".".join(path))
                return
            for end in range(start + 1, len(text) + 1):
                piece = text[start:end]
                if len(piece) > 1 and piece[0] == "0":
                    run.cut(piece, "leading-zero")
                    return
                if int(piece) > 255:
                    run.cut(piece, "over-255")
                    return
                if run.uses("rest-too-long") and len(text) - end > 3 * (3 - len(path)):
                    run.reject(piece, "rest-too-long")
                    continue
                with run.place(path, piece):
                    backtrack(end)

    backtrack(0)


# Subsets


def repeats(run: Run, nums: list[int], i: int, start: int) -> bool:
    """Whether this loop has already tried the value at `i`."""
    if run.bug == "no-dedupe":
        return False
    return (
        i > (0 if run.bug == "skip-across-levels" else start) and nums[i] == nums[i - 1]
    )


def subsets(run: Run, nums: list[int], distinct: bool = False) -> None:
    path: list[int] = []

    def backtrack(start: int) -> None:
        with run.call():
            run.solution(path)
            for i in range(start, len(nums)):
                if distinct and repeats(run, nums, i, start):
                    run.reject(nums[i], "duplicate")
                    continue
                with run.place(path, nums[i]):
                    backtrack(start + 1 if run.bug == "wrong-start" else i + 1)

    backtrack(0)


def subsets_2(run: Run, nums: list[int]) -> None:
    subsets(run, nums if run.bug == "no-sort" else sorted(nums), distinct=True)


def subsequences(run: Run, nums: list[int]) -> None:
    path: list[int] = []

    def backtrack(start: int) -> None:
        with run.call():
            if len(path) >= 2:
                run.solution(path)
            for i in range(start, len(nums)):
                if path and nums[i] < path[-1]:
                    run.reject(nums[i], "decreasing")
                elif run.bug != "no-dedupe" and nums[i] in nums[start:i]:
                    run.reject(nums[i], "duplicate")
                else:
                    with run.place(path, nums[i]):
                        backtrack(i + 1)

    backtrack(0)


# Permutations


def permutations(run: Run, nums: list[int], distinct: bool = False) -> None:
    path: list[int] = []
    used = [False] * len(nums)

    def backtrack() -> None:
        with run.call():
            if len(path) == len(nums):
                run.solution(path)
                return
            for i, value in enumerate(nums):
                if used[i]:
                    run.reject(value, "used")
                elif distinct and i > 0 and value == nums[i - 1] and not used[i - 1]:
                    run.reject(value, "duplicate")
                else:
                    used[i] = True
                    with run.place(path, value):
                        backtrack()
                    if run.bug != "no-undo":
                        used[i] = False

    backtrack()


def permutations_2(run: Run, nums: list[int]) -> None:
    permutations(
        run,
        nums if run.bug == "no-sort" else sorted(nums),
        distinct=run.bug != "no-dedupe",
    )


def itinerary(run: Run, tickets: list[list[str]]) -> None:
    left, path = Counter(map(tuple, tickets)), ["JFK"]

    def backtrack() -> None:
        with run.call():
            if len(path) == len(tickets) + 1:
                run.solution(path)
                return
            for ticket in sorted(t for t in left if t[0] == path[-1]):
                if not left[ticket]:
                    run.reject(ticket[1], "used")
                    continue
                left[ticket] -= 1
                with run.place(path, ticket[1]):
                    backtrack()
                left[ticket] += 1

    backtrack()


# name: (function, LeetCode number, its arguments: j is JSON and s a string, stops at the first answer)
PROBLEMS: dict[str, tuple[Callable[..., None], int, str, bool]] = {
    "queens": (queens, 51, "j", False),
    "sudoku": (sudoku, 37, "s", True),
    "word-search": (word_search, 79, "js", True),
    "combinations": (combinations, 77, "jj", False),
    "combination-sum": (combination_sum, 39, "jj", False),
    "combination-sum-2": (combination_sum_2, 40, "jj", False),
    "combination-sum-3": (combination_sum_3, 216, "jj", False),
    "phone-letters": (phone_letters, 17, "s", False),
    "parentheses": (parentheses, 22, "j", False),
    "palindromes": (palindromes, 131, "s", False),
    "ip-addresses": (ip_addresses, 93, "s", False),
    "subsets": (subsets, 78, "j", False),
    "subsets-2": (subsets_2, 90, "j", False),
    "subsequences": (subsequences, 491, "j", False),
    "permutations": (permutations, 46, "j", False),
    "permutations-2": (permutations_2, 47, "j", False),
    "itinerary": (itinerary, 332, "j", True),
}

RULES = {
    "too-few-left": ["combinations", "combination-sum-3"],
    "sum-too-big": ["combination-sum", "combination-sum-2", "combination-sum-3"],
    "rest-too-long": ["ip-addresses"],
}

BUGS = {
    # The `undo` step stays in the trace: it is where the digit or the flag should have been cleared.
    "no-undo": ["queens", "sudoku", "word-search", "permutations", "permutations-2"],
    "no-copy": [
        "combinations",
        "combination-sum",
        "combination-sum-2",
        "combination-sum-3",
        "palindromes",
        "subsets",
        "subsets-2",
        "subsequences",
        "permutations",
        "permutations-2",
    ],
    "no-sort": ["combination-sum", "combination-sum-2", "subsets-2", "permutations-2"],
    "no-dedupe": ["combination-sum-2", "subsets-2", "subsequences", "permutations-2"],
    "wrong-start": [
        "combinations",
        "combination-sum",
        "combination-sum-2",
        "subsets",
        "subsets-2",
    ],
    "skip-across-levels": ["combination-sum-2", "subsets-2"],
}


def search(
    problem: str,
    args: Sequence[str],
    limit: int | None = None,
    find_all: bool = False,
    **options: Any,
) -> Run:
    """Runs one problem on its command-line arguments and returns the finished Run."""
    function, _, kinds, first_only = PROBLEMS[problem]
    run = Run(limit=limit or (1 if first_only and not find_all else None), **options)
    with suppress(Enough):
        function(
            run,
            *(
                json.loads(a) if kind == "j" else a
                for kind, a in zip(kinds, args, strict=True)
            ),
        )
    return run


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("command", choices=["solve", "trace"])
    parser.add_argument("problem", choices=PROBLEMS)
    parser.add_argument("args", nargs="+")
    parser.add_argument("--summary", action="store_true")
    parser.add_argument("--limit", type=int)
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--without", action="append", default=[])
    parser.add_argument("--bug")
    parser.add_argument("--strategy", choices=["first-empty", "fewest-candidates"])
    o = parser.parse_args()
    for names, table in ((o.without, RULES), ([o.bug] if o.bug else [], BUGS)):
        for name in names:
            if o.problem not in table.get(name, []):
                parser.error(f"{o.problem} has no {name}")
    if o.strategy and o.problem != "sudoku":
        parser.error("only sudoku's strategies are defined here")
    if o.limit is not None and o.limit < 1:
        parser.error("--limit must be at least 1")

    def show(value: object) -> None:
        print(json.dumps(value, separators=(",", ":"), ensure_ascii=False))

    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    sys.setrecursionlimit(10_000)
    run = search(
        o.problem,
        o.args,
        o.limit,
        o.all,
        without=o.without,
        bug=o.bug,
        strategy=o.strategy,
        sink=show if o.command == "trace" and not o.summary else None,
    )
    if o.command == "solve":
        show(run.answers)
    elif o.summary:
        show(run.summary())


if __name__ == "__main__":
    main()
