"""The commands on the built-in problems. Most stand beside textbook.c."""

from collections.abc import Iterator

import inputs
from job import INSTANT, Bench, Goal, Job, command, on_two_threads
from timing import ROOT, run

# `solve` stops after this many answers.
ANSWERS_SOLVED = 200_000
# The time that a process of our size takes to start.
START_UP = 0.01
# These are over in a few thousand steps, on any input or on all that plain recursion could finish.
ALWAYS_SHORT = ["combination-sum-3", "ip-addresses", "knights-tour", "knapsack"]


def compiled(bench: Bench, name: str, *options: str) -> str:
    program = str(bench.folder / name)
    run(["cc", *options, str(ROOT / f"bench/{name}.c"), "-o", program])
    return program


def both_sizes(bench: Bench) -> Iterator[tuple[str, str, list[str]]]:
    """A job's name, the problem and its arguments."""
    for problem in inputs.MAKERS:
        yield f"{problem}, small", problem, inputs.small(problem, bench.seed)
        yield f"{problem}, large", problem, inputs.large(problem, bench.seed)


def count(bench: Bench) -> Iterator[Job]:
    textbook = compiled(bench, "textbook", "-O2")
    for name, problem, arguments in both_sizes(bench):
        ours = bench.ours("count", problem, "--threads", "1", *arguments)
        plain = command(textbook, problem, *arguments)
        yield Job(name, ours, "textbook.c", plain, Goal(3, START_UP), prints_alike=True)


def count_on_threads(bench: Bench) -> Iterator[Job]:
    for problem in inputs.MAKERS:
        if problem not in [*ALWAYS_SHORT, "queens"]:
            words = ["count", problem, *inputs.large(problem, bench.seed)]
            yield on_two_threads(bench, problem, words)


def queens(bench: Bench) -> Iterator[Job]:
    bitmask = compiled(bench, "bitmask", "-O3", "-march=native")
    for n in ["8", "15"]:
        ours = bench.ours("count", "queens", n, "--threads", "1")
        plain = command(bitmask, n)
        yield Job(n, ours, "bitmask.c", plain, Goal(1, START_UP), prints_alike=True)
    for n in ["15", "16"]:
        ours = bench.ours("count", "queens", n, "--distinct")
        whole = bench.ours("count", "queens", n)
        yield Job(f"{n} --distinct", ours, "the plain count", whole, Goal(3, 0.1))
    yield on_two_threads(bench, "17, two threads", ["count", "queens", "17"])


def solve(bench: Bench) -> Iterator[Job]:
    textbook = compiled(bench, "textbook", "-O2", f"-DPRINTED={ANSWERS_SOLVED}")
    for name, problem, arguments in both_sizes(bench):
        ours = bench.ours("solve", problem, "--limit", str(ANSWERS_SOLVED), *arguments)
        plain = command(textbook, problem, *arguments)
        yield Job(name, ours, "textbook.c, printing", plain, Goal(3, START_UP))


def watched(bench: Bench) -> Iterator[Job]:
    """`trace --summary` is the machine that the player steps, with its counters and heat map, run flat out."""
    textbook = compiled(bench, "textbook", "-O2")
    for problem in inputs.MAKERS:
        arguments = inputs.large(problem, bench.seed)
        ours = bench.ours("trace", problem, "--all", "--summary", *arguments)
        yield Job(problem, ours, "textbook.c", command(textbook, problem, *arguments))
    # One more given makes it a search of seconds for the textbook.
    puzzle = inputs.SLOW[:-3] + "6.9"
    ours = bench.ours("trace", "sudoku", puzzle, "--summary")
    yield Job("sudoku", ours, "textbook.c", command(textbook, "sudoku", puzzle))


def at_once(bench: Bench) -> Iterator[Job]:
    """What should be over before anyone has waited."""

    def job(name: str, *words: str) -> Job:
        return Job(name, bench.ours(*words), "--version", bench.start_up(), INSTANT)

    for words in ["list", "help", "help queens", "man", "completions bash"]:
        yield job(words, *words.split())
    for problem in [*inputs.MAKERS, "sudoku"]:
        yield job(f"trace {problem}", "trace", problem, *example(bench, problem))
        yield job(f"compare {problem}", "compare", problem, *example(bench, problem))
        for ending in ["py", "cpp", "dot", "mmd"]:
            file = str(bench.folder / f"{problem}.{ending}")
            yield job(f"export {problem} .{ending}", "export", problem, "-o", file)


def example(bench: Bench, problem: str) -> list[str]:
    return ["newspaper"] if problem == "sudoku" else inputs.small(problem, bench.seed)


def export(bench: Bench) -> Iterator[Job]:
    """The first steps of the standard example, and of a large search."""
    for problem in inputs.MAKERS:
        large = [*inputs.large(problem, bench.seed), "--step", "300"]
        for size, words in {"small": ["--step", "10"], "large": large}.items():
            for ending in ["svg", "cast", "html"]:
                file = str(bench.folder / f"run.{ending}")
                ours = bench.ours("export", problem, *words, "-o", file)
                yield Job(
                    f"{problem}, {size}, .{ending}",
                    ours,
                    "--version",
                    bench.start_up(),
                    Goal(1, 0.5),
                )


def screens(bench: Bench) -> Iterator[Job]:
    """The time until the first picture."""
    shown = {"the menu": [], "learn": ["learn"], "the editor": ["sudoku", "newspaper"]}
    for problem in inputs.MAKERS:
        shown[f"watch {problem}"] = [problem, *inputs.large(problem, bench.seed)]
        shown[f"practice {problem}"] = ["practice", problem]
    for name, words in shown.items():
        ours = bench.first_picture(*words)
        yield Job(name, ours, "--version", bench.start_up(), INSTANT)
