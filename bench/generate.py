"""Times `generate` for each size and difficulty, and checks that every puzzle has one solution.

cargo build --release && python3 bench/generate.py
"""

import argparse
import statistics

from timing import run
from watched import ROOT, require

LEVELS = ["easy", "medium", "hard", "expert"]
KINDS = {4: LEVELS[:1], 6: LEVELS, 8: LEVELS, 9: LEVELS, 12: LEVELS, 16: LEVELS}


def one_puzzle(binary: str, size: int, level: str, seed: int) -> float:
    options = f"--size {size} --difficulty {level} --seed {seed}"
    made = run([binary, "generate", *options.split()])
    puzzle = made.output.decode().strip()
    counted = run([binary, "count", "sudoku", puzzle, "--limit", "2"])
    require(len(puzzle) == size * size and counted.output == b"1\n", options)
    return made.cpu * 1e3


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--binary", default=str(ROOT / "target/release/tui-backtrack"))
    parser.add_argument("--seeds", type=int, default=20)
    options = parser.parse_args()
    seeds = range(options.seeds)
    print(f"Milliseconds of CPU, start-up included: median and slowest of {len(seeds)}")
    for size, levels in KINDS.items():
        cells = []
        for level in levels:
            times = [one_puzzle(options.binary, size, level, seed) for seed in seeds]
            cells.append(f"{level} {statistics.median(times):4.0f}, {max(times):4.0f}")
        print(f"{size:>2}   " + "   ".join(cells))


if __name__ == "__main__":
    main()
