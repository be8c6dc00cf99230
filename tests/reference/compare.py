"""Compares the binary with reference.py on seeded random inputs: answers, counts, traces and summaries.

    python3 tests/reference/compare.py target/debug/tui-backtrack --inputs 20

Each input is run in the standard way, with each rule and all rules off, with each bug, and for sudoku with
fewest-candidates; each of those with no limit, --all or a --limit, at random.
"""

import argparse
import json
import random
import shlex
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import reference

MOST_STEPS = 20_000
# Every item is one code point. One is a combining accent, which must not be joined to the letter before it.
LETTERS = ["ab", "aab", "abc", "回溯", "e\u0301é", "<&>a", "a b,", "[a]", "😀１\\"]


class TooLong(Exception):
    """The search is too large to compare step for step."""


@dataclass(frozen=True)
class Case:
    problem: str
    arguments: Sequence[str]
    without: Sequence[str] = ()
    bug: str | None = None
    strategy: str | None = None
    limit: int | None = None
    find_all: bool = False

    def words(self) -> list[str]:
        options = [("--without", rule) for rule in self.without]
        named = {"--bug": self.bug, "--strategy": self.strategy, "--limit": self.limit}
        options += [(name, str(value)) for name, value in named.items() if value]
        flags = [word for option in options for word in option]
        return [self.problem, *self.arguments, *flags, *["--all"] * self.find_all]

    def expected(self) -> tuple[reference.Run, list[dict[str, object]]]:
        steps: list[dict[str, object]] = []

        def keep(step: dict[str, object]) -> None:
            steps.append(step)
            if len(steps) > MOST_STEPS:
                raise TooLong

        run = reference.search(
            self.problem,
            self.arguments,
            self.limit,
            self.find_all,
            without=self.without,
            bug=self.bug,
            strategy=self.strategy,
            sink=keep,
        )
        return run, steps


def sudoku(rng: random.Random, blanks: int) -> str:
    """A solved grid with cells emptied, and sometimes one given changed to another digit that repeats nothing."""
    high, wide = rng.choice(
        [(2, 2), (2, 2), (2, 3), (2, 4), (3, 3), (3, 3), (3, 4), (4, 4)]
    )
    side = high * wide
    digits = rng.sample("123456789ABCDEFG"[:side], side)
    places = [divmod(cell, side) for cell in range(side * side)]
    cells = [
        digits[(row % high * wide + row // high + col) % side] for row, col in places
    ]
    for cell in rng.sample(range(len(cells)), min(blanks, len(cells))):
        cells[cell] = "."
    if rng.random() < 0.4:
        row, col = rng.choice(places)
        seen = {
            digit
            for digit, (r, c) in zip(cells, places, strict=True)
            if r == row
            or c == col
            or (r // high, c // wide) == (row // high, col // wide)
        }
        cells[row * side + col] = rng.choice(
            [d for d in digits if d not in seen] or ["."]
        )
    return "".join(cells)


def arguments(problem: str, size: int, rng: random.Random) -> list[str]:
    """An input that the app accepts. `size` is about how many items it has."""

    def text(alphabet: str, length: int) -> str:
        return "".join(rng.choices(alphabet, k=length))

    letters = rng.choice(LETTERS)
    values: list[object]
    match problem:
        case "queens":
            values = [size + 1]
        case "sudoku":
            values = [sudoku(rng, size * size)]
        case "word-search":
            cols = rng.randint(min(size, 1), size)
            board = [list(text(letters, cols)) for _ in range(size)]
            values = [board, text(letters, rng.randint(0, 5))]
        case "combinations":
            values = [size, rng.randint(0, size + 1)]
        case "combination-sum":
            values = [rng.sample(range(1, 12), size), rng.randint(0, 14)]
        case "combination-sum-2":
            values = [rng.choices(range(1, 6), k=size), rng.randint(0, 10)]
        case "combination-sum-3":
            values = [size, rng.randint(0, 7 * size + 3)]
        case "phone-letters":
            values = [text("23456789", min(size, 4))]
        case "parentheses":
            values = [size]
        case "palindromes":
            values = [text(letters, size)]
        case "ip-addresses":
            values = [text("0011225569", size * rng.randint(1, 2))]
        case "subsets" | "permutations":
            values = [rng.sample([*range(-5, 6), -(2**63), 2**63 - 1], size)]
        case "subsets-2" | "subsequences" | "permutations-2":
            values = [rng.choices(range(-1, 3), k=size)]
        case "itinerary":
            airports = ["JFK", "ATL", "SFO", "北京", "ｚ", "😀"][: rng.randint(2, 6)]
            route = ["JFK", *rng.choices(airports, k=size)]
            tickets = [route[leg : leg + 2] for leg in range(size)]
            tickets += [rng.choices(airports, k=2)] * (size > 1 and rng.random() < 0.3)
            values = [rng.sample(tickets, len(tickets))]
        case _:
            raise ValueError(f"no inputs for {problem}")
    return [
        v if isinstance(v, str) else json.dumps(v, ensure_ascii=rng.random() < 0.5)
        for v in values
    ]


def variants(standard: Case) -> Iterator[Case]:
    yield standard
    rules = [rule for rule, has in reference.RULES.items() if standard.problem in has]
    for without in [[rule] for rule in rules] + [rules] * (len(rules) > 1):
        yield replace(standard, without=without)
    for bug, has in reference.BUGS.items():
        if standard.problem in has:
            yield replace(standard, bug=bug)
            if rules:
                yield replace(standard, bug=bug, without=rules)
    if standard.problem == "sudoku":
        yield replace(standard, strategy="fewest-candidates")


def cases(problem: str, inputs: int, rng: random.Random) -> Iterator[Case]:
    for index in range(inputs):
        # The first two are an empty input and one of a single item.
        size = index if index < 2 else rng.randint(0, 6)
        # The fast solver may find a sudoku's solutions in another order.
        strategy = "first-empty" if problem == "sudoku" else None
        for case in variants(
            Case(problem, arguments(problem, size, rng), strategy=strategy)
        ):
            yield rng.choice(
                [
                    case,
                    case,
                    replace(case, find_all=True),
                    replace(case, limit=rng.randint(1, 4)),
                ]
            )


def mismatches(binary: str, case: Case) -> Iterator[str]:
    run, steps = case.expected()
    none = int(not run.answers)
    checks: list[tuple[list[str], Sequence[object], int]] = [
        (["solve", "--format", "json"], [run.answers], none),
        (["trace"], steps, 0),
        (["trace", "--summary"], [run.summary()], 0),
    ]
    if case.limit or case.find_all or not reference.PROBLEMS[case.problem][3]:
        checks.append((["count"], [len(run.answers)], none))
    for words, expected, status in checks:
        command = [binary, *words, *case.words()]
        done = subprocess.run(command, capture_output=True, timeout=60, check=False)
        found = [json.loads(line) for line in done.stdout.splitlines()]
        if done.returncode != status:
            yield f"{shlex.join(command)}\n  status {done.returncode}, not {status}: {done.stderr.decode()}"
        elif found != expected:
            pairs = zip([*found, None], [*expected, None], strict=False)
            ours, right = next(pair for pair in pairs if pair[0] != pair[1])
            yield f"{shlex.join(command)}\n  printed  {ours}\n  expected {right}"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("binary")
    parser.add_argument("--inputs", type=int, default=20, help="for each problem")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--problem", action="append", choices=reference.PROBLEMS)
    options = parser.parse_args()
    totals: Counter[str] = Counter()
    for problem in options.problem or reference.PROBLEMS:
        rng = random.Random(f"{options.seed} {problem}")
        for case in cases(problem, options.inputs, rng):
            try:
                found = next(mismatches(options.binary, case), None)
            except (TooLong, RecursionError):
                totals["too long to compare"] += 1
                continue
            totals["different" if found else "equal"] += 1
            if found:
                print(found)
    print(", ".join(f"{count} {outcome}" for outcome, count in totals.items()))
    return int(totals["different"] > 0 or totals["equal"] == 0)


if __name__ == "__main__":
    sys.exit(main())
