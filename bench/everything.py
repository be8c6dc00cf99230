"""Times every command, for every problem and language that it takes, each beside a peer or a baseline.

    cargo build --release && python3 bench/everything.py
    python3 bench/everything.py count solve --only "subsets, large"

It prints a table for each group of jobs, and fails if a goal is missed. It needs Linux and `cc`.
"""

import argparse
import os
import statistics
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import code_jobs
import problem_jobs
import sudoku_jobs
from job import Bench, Job
from timing import ROOT, require

GROUPS: dict[str, Callable[[Bench], Iterator[Job]]] = {
    "count": problem_jobs.count,
    "count-threads": problem_jobs.count_on_threads,
    "queens": problem_jobs.queens,
    "solve": problem_jobs.solve,
    "watched": problem_jobs.watched,
    "at-once": problem_jobs.at_once,
    "export": problem_jobs.export,
    "screens": problem_jobs.screens,
    "sudoku": sudoku_jobs.beside_qqwing,
    "sudoku-threads": sudoku_jobs.on_threads,
    "sudoku-sparse": sudoku_jobs.sparse,
    "generate": sudoku_jobs.generate,
    "convert": sudoku_jobs.convert,
    "solve-file": code_jobs.solve,
    "trace-file": code_jobs.trace,
    "check": code_jobs.check,
    "against": code_jobs.against,
    "class": code_jobs.whole_class,
}
# After its second round, a job gets no further one once it has taken this long.
SECONDS_FOR_A_JOB = 1.5
# Against a shorter baseline, a ratio tells only how long a process takes to start.
SHORTEST_TELLING = 0.02


@dataclass(frozen=True)
class Result:
    job: Job
    ours: float
    baseline: float

    def ratio(self) -> float:
        return self.ours / self.baseline

    def is_missed(self) -> bool:
        goal = self.job.goal
        return goal is not None and not goal.is_met(self.ours, self.baseline)


def measure(job: Job, options: argparse.Namespace) -> Result:
    """The two sides run in turns, and the best time of each counts."""
    clock = "wall" if job.is_by_the_clock else options.clock
    ours, baseline = [], []
    spent = 0.0
    for _ in range(options.rounds):
        first = job.ours()
        second = job.baseline()
        require(not job.prints_alike or first.output == second.output, job.name)
        ours.append(getattr(first, clock))
        baseline.append(getattr(second, clock))
        spent += ours[-1] + baseline[-1]
        # The first round may have had to fill the app's cache.
        if spent > options.seconds and len(ours) > 1:
            break
    return Result(job, min(ours), min(baseline))


def jobs_of(group: str, bench: Bench, earlier: Bench | None) -> Iterator[Job]:
    if earlier is None:
        yield from GROUPS[group](bench)
        return
    for job, before in zip(GROUPS[group](bench), GROUPS[group](earlier), strict=True):
        name = "the other build"
        yield replace(job, baseline_name=name, baseline=before.ours, goal=None)


def show(result: Result) -> None:
    job = result.job
    goal = f"{job.goal or ''}{' MISSED' if result.is_missed() else ''}"
    ours = f"{result.ours * 1e3:,.1f}"
    baseline = f"{result.baseline * 1e3:,.1f}"
    cells = [job.name, ours, job.baseline_name, baseline, f"{result.ratio():.2f}", goal]
    print("|", " | ".join(cells), "|", flush=True)


def summarize(results: list[Result]) -> None:
    if not results:
        return
    slowest = max(results, key=lambda result: result.ours)
    print(f"\nThe longest is {slowest.job.name}, at {slowest.ours * 1e3:,.0f} ms.")
    telling = [result for result in results if result.baseline >= SHORTEST_TELLING]
    if telling:
        median = statistics.median(result.ratio() for result in telling)
        worst = max(telling, key=Result.ratio)
        print(
            f"Where the baseline takes {SHORTEST_TELLING} s or more, the median ratio is {median:.2f},",
            f"and the worst is {worst.ratio():.2f}, for {worst.job.name}.",
        )


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    parser.add_argument("--only", default="", help="the jobs whose names hold this")
    parser.add_argument(
        "--binary", type=Path, default=ROOT / "target/release/tui-backtrack"
    )
    parser.add_argument(
        "--beside", type=Path, help="another build, as the baseline of every job"
    )
    parser.add_argument("--seed", type=int, default=1, help="of the inputs")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument(
        "--seconds",
        type=float,
        default=SECONDS_FOR_A_JOB,
        help="after which a job gets no more rounds",
    )
    parser.add_argument(
        "--clock",
        choices=["wall", "cpu"],
        default="wall",
        help="cpu is steadier on a busy machine",
    )
    parser.add_argument(
        "--sudoku-counter",
        metavar="COMMAND",
        help="a peer that counts all solutions, with {} for the file",
    )
    options = parser.parse_args()
    for group in options.groups:
        if group not in GROUPS:
            parser.error(f"{group} is not one of {', '.join(GROUPS)}")
    return options


def main() -> None:
    options = arguments()
    missed = []
    with TemporaryDirectory() as folder:
        os.environ.update(
            XDG_CACHE_HOME=folder, PYTHON=sys.executable, CXX="g++", CC="cc"
        )
        bench = Bench(
            str(options.binary.resolve()),
            Path(folder),
            options.seed,
            options.sudoku_counter,
        )
        earlier = (
            replace(bench, binary=str(options.beside.resolve()))
            if options.beside
            else None
        )
        for group in options.groups or GROUPS:
            print(
                f"\n## {group}\n\n| job | ours, ms | baseline | its ms | ratio | goal |"
            )
            print("| --- | ---: | --- | ---: | ---: | --- |")
            results = []
            for job in jobs_of(group, bench, earlier):
                if options.only in job.name:
                    results.append(measure(job, options))
                    show(results[-1])
            summarize(results)
            missed += [f"{group}: {it.job.name}" for it in results if it.is_missed()]
    if missed:
        sys.exit("\nMissed goals:\n" + "\n".join(missed))


if __name__ == "__main__":
    main()
