"""Times `count queens` beside bench/bitmask.c, or on several threads beside one.

It checks that the counts agree. For example:

    python3 bench/queens.py 15 16
    python3 bench/queens.py --threads 2 17 18
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import in_turns, run


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sizes", nargs="+", type=int, metavar="N")
    parser.add_argument("--binary", default="target/release/tui-backtrack")
    parser.add_argument(
        "--threads",
        type=int,
        default=1,
        help="more than 1 is timed beside one thread, not beside bitmask.c",
    )
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument(
        "--clock",
        choices=["wall", "cpu"],
        default="wall",
        help="cpu is steadier on a busy machine, but shows no gain from threads",
    )
    return parser.parse_args()


def built_bitmask(folder: str) -> str:
    source, program = Path(__file__).with_name("bitmask.c"), f"{folder}/bitmask"
    run(["cc", "-O3", "-march=native", str(source), "-o", program])
    return program


def main() -> None:
    options = arguments()
    count = [options.binary, "count", "queens", "--threads"]
    with TemporaryDirectory() as folder:
        if options.threads == 1:
            commands = {"bitmask.c": [built_bitmask(folder)], "ours": [*count, "1"]}
        else:
            commands = {
                "1 thread": [*count, "1"],
                f"{options.threads} threads": [*count, str(options.threads)],
            }
        print("| n | solutions |", *(f"{name}, ms |" for name in commands), "speed |")
        print("| ---: " * 5 + "|")
        for n in options.sizes:
            filled = {name: [*words, str(n)] for name, words in commands.items()}
            base, ours = in_turns(filled, options.rounds).values()
            if base.output != ours.output:
                sys.exit(f"{n}: counted {int(ours.output)} and {int(base.output)}")
            slow, fast = getattr(base, options.clock), getattr(ours, options.clock)
            print(
                f"| {n} | {int(ours.output):,} | {slow * 1000:,.0f} | {fast * 1000:,.0f} |",
                f"{slow / fast:.2f}× |",
                flush=True,
            )


if __name__ == "__main__":
    main()
