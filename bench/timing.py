"""Times whole processes in turns, so that a change in the machine's load falls on all of them alike."""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Timing:
    """Seconds on the clock, seconds of CPU (user and system, all threads), and what was printed."""

    wall: float
    cpu: float
    output: bytes


def require(holds: bool, what: str) -> None:
    if not holds:
        sys.exit(f"wrong result: {what}")


def run(command: Sequence[str], status: int = 0) -> Timing:
    """Runs a command once. It prints to a file, so no reader competes with it. Another status ends the benchmark."""
    with TemporaryFile() as output:
        start = time.perf_counter()
        try:
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output)
        except OSError as error:
            sys.exit(f"{shlex.join(command)}: {error.strerror}")
        _, ending, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(ending)
        if process.returncode != status:
            sys.exit(f"{shlex.join(command)}: exit status {process.returncode}")
        output.seek(0)
        return Timing(wall, usage.ru_utime + usage.ru_stime, output.read())


def in_turns(commands: Mapping[str, Sequence[str]], rounds: int) -> dict[str, Timing]:
    """The best times of each named command. Each must print the same in every round."""
    best = {name: run(command) for name, command in commands.items()}
    for _ in range(rounds - 1):
        for name, command in commands.items():
            old, new = best[name], run(command)
            if new.output != old.output:
                sys.exit(f"{name} printed something else the next time")
            best[name] = Timing(
                min(old.wall, new.wall), min(old.cpu, new.cpu), old.output
            )
    return best
