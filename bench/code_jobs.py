"""The commands on a user's code, in each language, beside compiling and running it plainly.

Each run is of a file that has just been changed, so both sides compile it.
"""

import itertools
import json
import os
import shlex
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from job import TWO_CORES, Bench, Goal, Job, Side, shell
from timing import ROOT, Timing, require, run

SOLVERS = ROOT / "bench/solvers"
INPUTS_OF_A_LOOP = 10
FILES_OF_A_CLASS = 12
EDITS = itertools.count()


@dataclass(frozen=True)
class Language:
    """In its commands, {file} is a source file and {built} is where that is compiled to."""

    ending: str
    tool: str
    build: str
    start: str
    # A board on which solvers/queens takes a good part of a second.
    large_board: int


PYTHON = shlex.quote(sys.executable)
LANGUAGES = {
    "Python": Language("py", sys.executable, "", PYTHON + " {file}", 9),
    "C++": Language("cpp", "g++", "g++ -O2 {file} -o {built}", "{built}", 12),
    "Java": Language(
        "java", "javac", "javac -d {built} {file}", "java -cp {built} Solution", 12
    ),
    "C": Language("c", "cc", "cc -O2 {file} -o {built}", "{built}", 12),
    "JavaScript": Language("js", "node", "", "node {file}", 12),
}


def installed() -> Iterator[tuple[str, Language]]:
    for name, language in LANGUAGES.items():
        if shutil.which(language.tool):
            yield name, language
        else:
            print(f"{language.tool} is not installed, so {name} is left out")


def filled(template: str, file: Path) -> str:
    built = shlex.quote(f"{file}.built")
    return template.format(file=shlex.quote(str(file)), built=built)


def plainly(language: Language, file: Path, redirection: str) -> Side:
    return shell(filled(f"{language.build}\n{language.start} ", file) + redirection)


def copy_of(solver: str, language: Language, file: Path) -> Path:
    file = file.with_suffix(f".{language.ending}")
    file.parent.mkdir(exist_ok=True)
    shutil.copy(SOLVERS / f"{solver}.{language.ending}", file)
    return file


def after_changing(files: list[Path], side: Side) -> Side:
    def changed() -> Timing:
        for file in files:
            with file.open("a") as source:
                print("#" if file.suffix == ".py" else "//", next(EDITS), file=source)
        return side()

    return changed


def solve(bench: Bench) -> Iterator[Job]:
    goal = Goal(1.2, 0.1)
    for name, language in installed():
        file = copy_of("queens", language, bench.folder / "queens")
        for size, n in {"small": 6, "large": language.large_board}.items():
            ours = after_changing([file], bench.ours("solve", str(file), str(n)))
            plain = plainly(language, file, str(n))
            yield Job(
                f"{name}, {size}", ours, "a plain run", plain, goal, prints_alike=True
            )
        file = copy_of("halves", language, bench.folder / "halves")
        typed = bench.folder / "halves.in"
        typed.write_text("8\n3 1 4 1 5 9 2 7\n")
        ours = after_changing(
            [file], bench.ours("solve", str(file), "--stdin", str(typed))
        )
        plain = plainly(language, file, f"< {shlex.quote(str(typed))}")
        yield Job(
            f"{name}, a whole program",
            ours,
            "a plain run",
            plain,
            goal,
            prints_alike=True,
        )


def trace(bench: Bench) -> Iterator[Job]:
    """traced.py sets this beside other tracers."""
    for name, language in installed():
        file = copy_of("queens", language, bench.folder / "queens")
        figure = str(bench.folder / "run.svg")
        for what, n, words in [
            ("trace, small", "4", ["trace"]),
            ("trace --summary, large", "8", ["trace", "--summary"]),
            ("export", "4", ["export", "-o", figure]),
        ]:
            ours = after_changing([file], bench.ours(*words, str(file), n))
            yield Job(
                f"{name}, {what}", ours, "a plain run", plainly(language, file, n)
            )


def check(bench: Bench) -> Iterator[Job]:
    for name, language in installed():
        file = copy_of("queens", language, bench.folder / "queens")
        plain = plainly(language, file, "1")
        ours = after_changing([file], bench.ours("check", str(file)))
        goal = Goal(1, 0.3 if name == "Java" else 2)
        yield Job(f"{name}, right", ours, "a plain start", plain, goal)
        wrong = copy_of("queens", language, bench.folder / "wrong")
        wrong.write_text(wrong.read_text().replace("== row - above", "== row"))
        ours = after_changing([wrong], bench.ours("check", str(wrong), status=1))
        yield Job(f"{name}, wrong", ours, "a plain start", plain)


def stress_loop(language: Language, mine: Path, right: Path) -> Side:
    """The usual loop, timed for one input. It compiles beforehand, off the clock."""
    for file in [mine, right]:
        shell(filled(language.build, file))()
    loop = shell(f"""
        cd {shlex.quote(str(mine.parent))}
        for seed in $(seq {INPUTS_OF_A_LOOP}); do
            {PYTHON} {shlex.quote(str(SOLVERS / "numbers_to_halve.py"))} $seed $((seed * 2)) > input
            {filled(language.start, mine)} < input > mine.out
            {filled(language.start, right)} < input > right.out
            cmp mine.out right.out
        done""")
    return lambda: divided(loop(), INPUTS_OF_A_LOOP)


def divided(timing: Timing, inputs: int) -> Timing:
    return Timing(timing.wall / inputs, timing.cpu / inputs, timing.output)


def for_each_input(check: Side) -> Side:
    def timed() -> Timing:
        timing = check()
        inputs = json.loads(timing.output)["inputs"]
        require(inputs >= INPUTS_OF_A_LOOP, f"only {inputs} inputs were tried")
        return divided(timing, inputs)

    return timed


def against(bench: Bench) -> Iterator[Job]:
    """The time for one input."""
    generator = str(SOLVERS / "numbers_to_halve.py")
    for name, language in installed():
        mine = copy_of("halves", language, bench.folder / "mine")
        right = copy_of("halves", language, bench.folder / "right")
        options = [
            "--against",
            str(right),
            "--generator",
            generator,
            "--format",
            "json",
        ]
        ours = after_changing([mine], bench.ours("check", str(mine), *options))
        goal = Goal(1 / 5) if name in ["Python", "Java"] else None
        yield Job(
            name,
            for_each_input(ours),
            "a shell loop",
            stress_loop(language, mine, right),
            goal,
        )


def whole_class(bench: Bench) -> Iterator[Job]:
    cores = sorted(os.sched_getaffinity(0))[:2]
    if len(cores) < 2:
        print("there is only one core, so a class is left out")
        return
    folder = bench.folder / "class"
    languages = itertools.cycle([language for _, language in installed()])
    files = [
        copy_of("queens", next(languages), folder / f"student{number}")
        for number in range(FILES_OF_A_CLASS)
    ]

    def on(cores: list[int]) -> Side:
        words = [
            "taskset",
            "-c",
            ",".join(map(str, cores)),
            bench.binary,
            "check",
            str(folder),
        ]
        return after_changing(files, lambda: run(words))

    name = f"{FILES_OF_A_CLASS} files on two cores"
    yield Job(
        name,
        on(cores),
        "one core",
        on(cores[:1]),
        TWO_CORES,
        prints_alike=True,
        is_by_the_clock=True,
    )
