"""Times going back in the player, far into the slow sudoku, from the key to the picture of the step.

    cargo build --release && python3 bench/rewind.py

Give --binary twice to compare two builds. They take each key in turns.
"""

import argparse
import random
import re
import statistics
from contextlib import ExitStack
from pathlib import Path

from inputs import SLOW
from terminal import Terminal, opened
from timing import ROOT

LEFT = "\x1b[D"


def rest_at(terminal: Terminal, step: int) -> float:
    first_line = re.compile(rf".*paused +step {step:,} ")
    return terminal.wait_for(first_line.match)


def step_back(terminal: Terminal, step: int) -> float:
    sent = terminal.send(LEFT)
    return rest_at(terminal, step) - sent


def jump(terminal: Terminal, step: int) -> float:
    terminal.send(f"g{step}")
    terminal.wait_for(lambda screen: f" {step} " in screen)
    sent = terminal.send("\r")
    return rest_at(terminal, step) - sent


def show(what: str, seconds: list[float]) -> None:
    percentiles = statistics.quantiles(seconds, n=100, method="inclusive")
    median, worst = percentiles[49] * 1e3, percentiles[98] * 1e3
    print(f"  {what:<12} median {median:6.1f} ms   99th percentile {worst:6.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--binary", action="append")
    parser.add_argument("--step", type=int, default=800_000_000)
    parser.add_argument("--tries", type=int, default=1000)
    options = parser.parse_args()
    binaries = options.binary or [str(ROOT / "target/release/tui-backtrack")]
    far: int = options.step
    with ExitStack() as stack:
        players = []
        for binary in binaries:
            command = [binary, "sudoku", SLOW, "--paused", "--step", str(far)]
            players.append(stack.enter_context(opened(command, 160, 48)))
            rest_at(players[-1], far)
        steps = [
            [step_back(player, far - back) for player in players]
            for back in range(1, options.tries + 1)
        ]
        jumps = []
        for step in random.Random(1).sample(range(1000, far), options.tries):
            jumps.append([jump(player, step) for player in players])
            for player in players:
                jump(player, far)
        for index, (binary, player) in enumerate(zip(binaries, players, strict=True)):
            print(binary)
            show("a step back", [turn[index] for turn in steps])
            show("a jump back", [turn[index] for turn in jumps])
            status = Path(f"/proc/{player.pid}/status")
            if status.exists():
                print(
                    "  peak memory ", *re.findall(r"VmHWM:\s*(.*)", status.read_text())
                )


if __name__ == "__main__":
    main()
