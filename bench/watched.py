"""Times the machine that the player uses, with nobody watching, beside a textbook's C and a Python loop.

    cargo build --release && python3 bench/watched.py

It needs `cc`, GNU time as /usr/bin/time, and 250 MB of temporary files.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import Timing, in_turns

ROOT = Path(__file__).resolve().parent.parent
OURS, PEER = "ours", "peer"
SLOW = (
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
)
ITEMS = list(range(1, 11))
PYTHON_LOOP = f"import itertools\nfor p in itertools.permutations({ITEMS}): print(p)"


def require(holds: bool, what: str) -> None:
    if not holds:
        sys.exit(f"wrong result: {what}")


def show(job: str, peer: str, times: dict[str, Timing]) -> None:
    ours, theirs = times[OURS].cpu, times[PEER].cpu
    print(
        f"{job:<28} {ours:6.2f} s   {peer:<12} {theirs:6.2f} s   {theirs / ours:5.1f} times as fast"
    )


def searches(binary: str, textbook: str, rounds: int) -> None:
    jobs = [
        ("queens 13", ["queens", "13"], 73_913_695),
        ("the slow sudoku", ["sudoku", SLOW], 830_103_484),
    ]
    for name, words, steps in jobs:
        commands = {
            OURS: [binary, "trace", *words, "--summary"],
            PEER: [textbook, *words],
        }
        times = in_turns(commands, rounds)
        summary, printed = json.loads(times[OURS].output), times[PEER].output.strip()
        solutions = int(printed) if words[0] == "queens" else int(len(printed) == 81)
        require((summary["steps"], summary["solutions"]) == (steps, solutions), name)
        show(f"trace {name}", "textbook.c", times)


def peak_megabytes(command: list[str]) -> float:
    """A child of this process would be charged with its memory, so GNU time starts the command."""
    done = subprocess.run(
        ["/usr/bin/time", "-f", "%M", *command],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=True,
    )
    return int(done.stderr) / 1000


def permutations(binary: str, rounds: int) -> None:
    command = [binary, "solve", "permutations", json.dumps(ITEMS)]
    # -E keeps PYTHONUNBUFFERED from slowing the peer down.
    times = in_turns(
        {OURS: command, PEER: [sys.executable, "-E", "-c", PYTHON_LOOP]}, rounds
    )
    as_lists = times[PEER].output.translate(bytes.maketrans(b"()", b"[]"))
    require(times[OURS].output == as_lists, "permutations")
    show("solve permutations of 10", "Python loop", times)
    print(f"{'  its peak memory':<28} {peak_megabytes(command):6.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--binary", default=str(ROOT / "target/release/tui-backtrack"))
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    print(f"CPU time of whole processes, best of {options.rounds}")
    with TemporaryDirectory() as folder:
        textbook = f"{folder}/textbook"
        subprocess.run(
            ["cc", "-O2", ROOT / "bench/textbook.c", "-o", textbook], check=True
        )
        searches(options.binary, textbook, options.rounds)
    permutations(options.binary, options.rounds)


if __name__ == "__main__":
    main()
