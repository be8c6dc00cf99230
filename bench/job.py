"""What the whole benchmark is made of: a job is one thing that we do, beside a baseline."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from terminal import opened
from timing import Timing, run

Side = Callable[[], Timing]


@dataclass(frozen=True)
class Bench:
    """What every group of jobs is given."""

    binary: str
    folder: Path
    seed: int
    # A command in which {} stands for a file of sudokus. It prints each one's number of solutions.
    sudoku_counter: str | None

    def ours(self, *words: str, status: int = 0) -> Side:
        return command(self.binary, *words, status=status)

    def start_up(self) -> Side:
        return self.ours("--version")

    def first_picture(self, *words: str) -> Side:
        """Both of its times are by the clock."""

        def watch() -> Timing:
            start = time.perf_counter()
            with opened([self.binary, *words], 120, 36) as app:
                seconds = app.wait_for(str.strip) - start
            return Timing(seconds, seconds, b"")

        return watch


@dataclass(frozen=True)
class Goal:
    """Ours may take this many times the baseline's time, and this many seconds more."""

    times: float
    more: float = 0.0

    def is_met(self, ours: float, baseline: float) -> bool:
        return ours <= self.times * baseline + self.more

    def __str__(self) -> str:
        return f"{self.times:.2g}×" + (f" + {self.more} s" if self.more else "")


# Nobody notices a tenth of a second.
INSTANT = Goal(1, 0.1)
TWO_CORES = Goal(1 / 1.8, 0.005)


@dataclass(frozen=True)
class Job:
    name: str
    ours: Side
    baseline_name: str
    baseline: Side
    goal: Goal | None = None
    # The two must print the same.
    prints_alike: bool = False
    # It is about threads, whose gain the processor's time cannot show.
    is_by_the_clock: bool = False


def command(*words: str, status: int = 0) -> Side:
    return lambda: run(words, status)


def shell(script: str) -> Side:
    return command("sh", "-ec", script)


def on_two_threads(bench: Bench, name: str, words: list[str]) -> Job:
    """`--threads` goes after the first word."""
    one, two = (bench.ours(words[0], "--threads", n, *words[1:]) for n in "12")
    return Job(
        name, two, "one thread", one, TWO_CORES, prints_alike=True, is_by_the_clock=True
    )
