"""Times `rate` and `generate` beside qqwing, and two threads beside one.

    cargo build --release && python3 bench/rate.py [SET...]

A SET has one proper 9x9 puzzle a line. Without one, generated puzzles stand in. It fails if a goal is missed.
"""

import argparse
import shlex
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import in_turns, run
from watched import ROOT, require

from sudoku import shuffled_set

RATE_GOAL, GENERATE_GOAL, THREADS_GOAL = 10, 6, 1.8
QQWING_GENERATES = "--difficulty expert --symmetry rotate180 --one-line"


def verdict(job: str, ours: float, theirs: float, goal: float) -> bool:
    """Prints a row, from the seconds that one puzzle takes."""
    speed = theirs / ours
    print(f"| {job} | {ours * 1e6:,.1f} | {theirs * 1e6:,.1f} | {speed:.2f}× |")
    sys.stdout.flush()
    return speed >= goal


def rating(binary: str, name: str, file: Path, rounds: int) -> bool:
    count = len(file.read_text().split())
    ours = [binary, "rate", str(file), "--threads", "1"]
    theirs = f"exec qqwing --solve --stats --one-line < {shlex.quote(str(file))}"
    # qqwing guesses at random, so its output differs from round to round.
    turns = [(run(ours), run(["sh", "-c", theirs])) for _ in range(rounds)]
    require(turns[0][0].output.count(b", proper, ") == count, f"rate {name}")
    best = [min(turn[side].cpu for turn in turns) / count for side in (0, 1)]
    return verdict(f"`rate`, {name}", best[0], best[1], RATE_GOAL)


def generating(binary: str, count: int) -> list[bool]:
    peer = run(["qqwing", "--generate", str(count), *QQWING_GENERATES.split()])
    require(len(peer.output.split()) == count, "qqwing --generate")
    met = []
    for level in ["hard", "expert"]:
        options = f"--difficulty {level} --seed 1 --count {count} --threads 1"
        made = run([binary, "generate", *options.split()])
        require(len(made.output.split()) == count, options)
        times = (made.cpu / count, peer.cpu / count)
        met.append(verdict(f"`generate`, {level}", *times, GENERATE_GOAL))
    return met


def on_two_threads(job: str, command: list[str], rounds: int) -> bool:
    commands = {threads: [*command, "--threads", threads] for threads in "12"}
    one, two = in_turns(commands, rounds).values()
    require(one.output == two.output, f"{job} on two threads")
    count = len(one.output.splitlines())
    return verdict(job, two.wall / count, one.wall / count, THREADS_GOAL)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("sets", nargs="*", type=Path, metavar="SET")
    parser.add_argument("--binary", default=str(ROOT / "target/release/tui-backtrack"))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--count", type=int, default=300, help="puzzles to generate")
    parser.add_argument("--most", type=int, default=10_000, help="puzzles of a set")
    options = parser.parse_args()
    binary, rounds = options.binary, options.rounds
    with TemporaryDirectory() as folder:
        sets = options.sets
        if not sets:
            sets = [Path(folder, "generated.txt")]
            made = run([binary, "generate", "--seed", "1", "--count", "3000"])
            sets[0].write_bytes(made.output)
        file, met = Path(folder, "puzzles.txt"), []
        print("| CPU time on one thread | ours, µs a puzzle | qqwing | speed |")
        print("| --- | ---: | ---: | ---: |")
        for path in sets:
            puzzles = shuffled_set(path, copies=1, seed=1)[: options.most]
            file.write_text("\n".join(puzzles) + "\n")
            met.append(rating(binary, path.stem, file, rounds))
        met += generating(binary, options.count)

        print("\n| wall time | two threads, µs a puzzle | one thread | speed |")
        print("| --- | ---: | ---: | ---: |")
        puzzles = shuffled_set(sets[0], copies=1, seed=1)
        file.write_text("\n".join(puzzles * (100_000 // len(puzzles) + 1)) + "\n")
        met.append(on_two_threads("`rate`", [binary, "rate", str(file)], rounds))
        expert = f"generate --difficulty expert --seed 1 --count {options.count}"
        met.append(on_two_threads("`generate`", [binary, *expert.split()], rounds))
    if not all(met):
        sys.exit("a goal was missed")


if __name__ == "__main__":
    main()
