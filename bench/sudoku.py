"""Times `solve sudoku` beside other solvers, and checks that all give the same answers.

    bench/sudoku.py --peer 'tdoku=./tdoku {}' top1465.txt 17-clue.txt

A set has one 9x9 puzzle a line. A peer is NAME=COMMAND, where {} stands for the set's path; it prints one solution
a line, or with --count how many solutions there are up to 2.
"""

import argparse
import random
import shlex
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import in_turns

OURS = "ours"


def shuffled_lines(rng: random.Random) -> list[int]:
    """An order of the rows or columns that keeps each band or stack together."""
    return [
        3 * band + line
        for band in rng.sample(range(3), 3)
        for line in rng.sample(range(3), 3)
    ]


def disguised(puzzle: str, rng: random.Random) -> str:
    """The same puzzle under other digits, rows and columns, so that no solver gains from how a set is written."""
    digits = dict(zip("123456789", rng.sample("123456789", 9), strict=True))
    rows, columns = shuffled_lines(rng), shuffled_lines(rng)
    return "".join(
        digits.get(puzzle[9 * row + column], ".") for row in rows for column in columns
    )


def shuffled_set(path: Path, copies: int, seed: int) -> list[str]:
    puzzles = path.read_text().split()
    if not puzzles or any(len(puzzle) != 81 for puzzle in puzzles):
        sys.exit(f"{path}: expected 81 cells on every line")
    rng = random.Random(seed)
    puzzles = [disguised(puzzle, rng) for puzzle in puzzles * copies]
    rng.shuffle(puzzles)
    return puzzles


def peer(text: str) -> tuple[str, list[str]]:
    name, _, command = text.partition("=")
    if name == OURS or "{}" not in command:
        raise argparse.ArgumentTypeError(
            "expected NAME=COMMAND, with {} in the command"
        )
    return name, shlex.split(command)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sets", nargs="+", type=Path, metavar="SET")
    parser.add_argument("--peer", action="append", type=peer, required=True)
    parser.add_argument("--binary", default="target/release/tui-backtrack")
    parser.add_argument(
        "--count", action="store_true", help="time `count sudoku --limit 2`"
    )
    parser.add_argument("--threads", default="1")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument(
        "--copies",
        type=int,
        default=1,
        help="of each puzzle, each shuffled its own way",
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--clock",
        choices=["wall", "cpu"],
        default="wall",
        help="cpu is steadier on a busy machine",
    )
    return parser.parse_args()


def main() -> None:
    options = arguments()
    job = (
        ["count", "sudoku", "{}", "--limit", "2"]
        if options.count
        else ["solve", "sudoku", "{}"]
    )
    commands = {
        OURS: [options.binary, *job, "--threads", options.threads],
        **dict(options.peer),
    }
    print(
        "| set | puzzles |",
        *(f"{name}, ms |" for name in commands),
        "ours over the fastest peer |",
    )
    print("| --- |" + " ---: |" * (len(commands) + 2))
    ratios = []
    for path in options.sets:
        puzzles = shuffled_set(path, options.copies, options.seed)
        with TemporaryDirectory() as folder:
            file = Path(folder, "puzzles.txt")
            file.write_text("\n".join(puzzles) + "\n")
            filled = {
                name: [word.replace("{}", str(file)) for word in words]
                for name, words in commands.items()
            }
            timings = in_turns(filled, options.rounds)
        answers = timings[OURS].output.splitlines()
        if len(answers) != len(puzzles):
            sys.exit(f"{path}: {len(answers)} answers to {len(puzzles)} puzzles")
        for name, timing in timings.items():
            if timing.output.splitlines() != answers:
                sys.exit(f"{path}: the answers of {name} differ from ours")
        ours, *peers = (getattr(timing, options.clock) for timing in timings.values())
        ratios.append(ours / min(peers))
        times = (f"{seconds * 1000:.1f} |" for seconds in (ours, *peers))
        print(
            f"| {path.stem} | {len(puzzles):,} |",
            *times,
            f"{ratios[-1]:.2f} |",
            flush=True,
        )
    print(
        "| geometric mean |" + " |" * (len(commands) + 1),
        f"{statistics.geometric_mean(ratios):.2f} |",
    )


if __name__ == "__main__":
    main()
