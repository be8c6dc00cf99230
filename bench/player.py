"""Times the player at `--speed max` in a pseudo-terminal, beside `trace --summary` on the same search.

    cargo build --release && python3 bench/player.py

Nothing renders what the player writes, so a terminal emulator's own work is not counted.
"""

import argparse
import json
import os
import re
import select
import signal
import subprocess
import termios
import time
from collections.abc import Sequence

from inputs import SLOW
from timing import ROOT, require, run

JOBS = {
    "queens 13": ["queens", "13"],
    "queens 14": ["queens", "14"],
    "the slow sudoku": ["sudoku", SLOW],
}
SIZES = [(80, 24), (160, 48)]
# A running player draws at least 10 times a second, and a finished one never.
SILENCE_SECONDS = 1.0
ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


def read_until_silent(terminal: int) -> tuple[str, float]:
    """What was written, without escape sequences, and when the last of it came."""
    written, last = bytearray(), time.perf_counter()
    patience = 30.0
    while select.select([terminal], [], [], patience)[0]:
        written += os.read(terminal, 1 << 16)
        last, patience = time.perf_counter(), SILENCE_SECONDS
    return ESCAPE_SEQUENCE.sub(" ", written.decode()), last


def play(command: Sequence[str], size: tuple[int, int], steps: int) -> float:
    """Seconds from the start of the process to its last frame, which must show all the steps done."""
    terminal, inside = os.openpty()
    termios.tcsetwinsize(inside, size[::-1])
    start = time.perf_counter()
    process = subprocess.Popen(
        [*command, "--speed", "max", "--lang", "en"],
        stdin=inside,
        stdout=inside,
        env={**os.environ, "TERM": "xterm-256color"},
        start_new_session=True,
    )
    try:
        _, end = read_until_silent(terminal)
        # A frame holds only what changed. This signal brings a whole one.
        process.send_signal(signal.SIGCONT)
        screen, _ = read_until_silent(terminal)
    finally:
        process.kill()
        process.wait()
        os.close(terminal)
        os.close(inside)
    finished = re.search(rf"finished +step +{steps:,}\b", screen)
    require(finished is not None, f"the player stopped before step {steps:,}")
    return end - start


def compare(binary: str, job: str, rounds: int) -> None:
    traced: list[float] = []
    played: dict[tuple[int, int], list[float]] = {size: [] for size in SIZES}
    for _ in range(rounds):
        timing = run([binary, "trace", *JOBS[job], "--summary"])
        traced.append(timing.wall)
        steps = json.loads(timing.output)["steps"]
        for size in SIZES:
            played[size].append(play([binary, *JOBS[job]], size, steps))
    for (columns, rows), times in played.items():
        print(
            f"{job:<16} {columns:>3}x{rows}   player {min(times):6.2f} s   trace {min(traced):6.2f} s"
            f"   {min(traced) / min(times):4.0%} of its rate"
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--binary", default=str(ROOT / "target/release/tui-backtrack"))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--job", action="append", choices=JOBS)
    options = parser.parse_args()
    print(f"Wall time, best of {options.rounds}")
    for job in options.job or JOBS:
        compare(options.binary, job, options.rounds)


if __name__ == "__main__":
    main()
