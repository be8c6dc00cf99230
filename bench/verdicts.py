"""Times the editor from its start to a whole verdict, for 9x9 grids as they are and with a typo.

    cargo build --release && python3 bench/verdicts.py [FILE...]

A FILE has a puzzle to a line. Without one, generated puzzles stand in. It fails if a verdict takes 0.1 s.
"""

import argparse
import math
import random
import re
import sys
import time
from pathlib import Path

from inputs import LEVELS, SLOW
from terminal import opened
from timing import ROOT, require, run

GOAL_SECONDS = 0.1
NORVIGS_IMPOSSIBLE = (
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
)
AWKWARD = [NORVIGS_IMPOSSIBLE, SLOW, "." * 72 + "123456789"]
HEADLINE = re.compile("one solution|several solutions|no solution|conflict")
# What the verdict says while its work goes on.
UNFINISHED = re.compile("Looking for|or more")


def with_typo(puzzle: str, dice: random.Random) -> str:
    """One given becomes a digit that repeats nothing, if any can. Only a search finds such a typo."""

    def units(cell: int) -> set[int]:
        return {cell // 9, 9 + cell % 9, 18 + cell // 27 * 3 + cell % 9 // 3}

    givens = [cell for cell in range(81) if puzzle[cell] not in ".0"]
    typos = [
        puzzle[:cell] + digit + puzzle[cell + 1 :]
        for cell in givens
        for digit in "123456789"
        if not any(puzzle[g] == digit and units(g) & units(cell) for g in givens)
    ]
    return dice.choice(typos or [puzzle])


def judge(binary: str, puzzle: str) -> float:
    def is_whole(screen: str) -> bool:
        return bool(HEADLINE.search(screen)) and not UNFINISHED.search(screen)

    start = time.perf_counter()
    with opened([binary, "sudoku", puzzle], 160, 48) as editor:
        return editor.wait_for(is_whole) - start


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--binary", default=str(ROOT / "target/release/tui-backtrack"))
    parser.add_argument("--sample", type=int, default=200, help="grids from each set")
    options = parser.parse_args()
    sets = {"awkward": AWKWARD}
    for file in options.files:
        lines = [line for line in file.read_text().splitlines() if len(line) == 81]
        require(bool(lines), f"no 9x9 puzzle in {file}")
        sets[file.name] = lines[:: math.ceil(len(lines) / options.sample)]
    for level in [] if options.files else LEVELS:
        command = f"generate --seed 1 --count {options.sample} --difficulty {level}"
        sets[level] = run([options.binary, *command.split()]).output.decode().split()
    dice, worst = random.Random(1), 0.0
    for name, puzzles in sets.items():
        grids = puzzles + [with_typo(puzzle, dice) for puzzle in puzzles]
        seconds, slowest = max((judge(options.binary, grid), grid) for grid in grids)
        print(f"{name:<20} {len(grids):>6} grids {seconds * 1e3:5.0f} ms  {slowest}")
        worst = max(worst, seconds)
    if worst >= GOAL_SECONDS:
        sys.exit(f"a verdict took {worst:.2f} s")


if __name__ == "__main__":
    main()
