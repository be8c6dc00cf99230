"""Runs every listing, in Python and in C++, and compares it with the app.

    tests/listings/check.py target/debug/tui-backtrack [PROBLEM...]

A listing must print the answers of `solve`. Since strategies and pruning rules leave those alone, it must also make
as many calls as `trace` counts. The variants and the inputs are read from the templates in assets/problems.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

ASSETS = Path(__file__).resolve().parents[2] / "assets"
TEMPLATES = ASSETS / "problems"
# Another way to write the default's search, which no input can tell from it.
SAME_CALLS = [["--strategy", "used-array"]]
COMPILER = [os.environ.get("CXX", "g++"), "-std=c++17", "-O0", "-D_GLIBCXX_ASSERTIONS"]


class Failure(Exception):
    pass


@dataclass(frozen=True)
class Result:
    answers: object
    calls: int


def run(*command: str | Path, good: tuple[int, ...] = (0,)) -> tuple[str, str]:
    """What the command wrote to standard output and to standard error."""
    try:
        done = subprocess.run(
            command, capture_output=True, encoding="utf-8", timeout=120, check=False
        )
    except subprocess.TimeoutExpired as error:
        raise Failure(str(error)) from error
    if done.returncode not in good:
        raise Failure(f"{command[0]} ended with {done.returncode}\n{done.stderr}")
    return done.stdout, done.stderr


def inputs_by_problem() -> dict[str, list[list[str]]]:
    def inputs(path: Path) -> list[list[str]]:
        lines = re.findall(r"^#: check (.*)", path.read_text("utf-8"), re.MULTILINE)
        return list(map(shlex.split, lines))

    paths = sorted(TEMPLATES.glob("*/listing.py"))
    return {path.parent.name: inputs(path) for path in paths}


def variants(problem: str) -> Iterator[list[str]]:
    """The options for each variant but the default."""
    for path in sorted((TEMPLATES / problem).glob("*.py")):
        if path.stem not in ("listing", "boolean"):
            yield ["--strategy", path.stem]
    paths = (TEMPLATES / problem / name for name in ("listing.py", "boolean.py"))
    template = "".join(path.read_text("utf-8") for path in paths if path.exists())
    rules = sorted(set(re.findall(r" rule:(\S+)", template)))
    yield from (["--without", rule] for rule in rules)
    if len(rules) > 1:
        yield [word for rule in rules for word in ("--without", rule)]
    bugs = sorted(set(re.findall(r" (?:missing|instead):(\S+)", template)))
    yield from (["--bug", bug] for bug in bugs)


def of_app(app: Path, arguments: list[str]) -> Result:
    # Left to itself, `solve` may take a quicker strategy than the one that is listed.
    row = rf" {arguments[0]} .*\n +--strategy +([\w-]+)"
    default = None if "--strategy" in arguments else re.search(row, run(app, "list")[0])
    named = [*arguments, "--strategy", default[1]] if default else arguments
    answers, _ = run(app, "solve", *named, "--format", "json", good=(0, 1))
    summary, _ = run(app, "trace", *arguments, "--summary")
    return Result(json.loads(answers), json.loads(summary)["calls"])


def of_listing(app: Path, arguments: list[str], source: Path) -> Result:
    """Exports the program, makes each call of `backtrack` write a dot to standard error, and runs it."""
    run(app, "export", *arguments, "-o", source)
    text = source.read_text("utf-8")
    if source.suffix == ".py":
        dot = r'\g<0>\1    sys.stderr.write(".")\n'
        source.write_text(re.sub(r"( +)def backtrack.*\n", dot, text), "utf-8")
        answers, dots = run(sys.executable, "-X", "utf8", "-W", "error", source)
    else:
        dot = r"\g<0>fputc('.', stderr);"
        source.write_text(re.sub(r"\n\w+ backtrack\(.*\{", dot, text), "utf-8")
        program = source.with_suffix("")
        run(*COMPILER, "-include", source.with_name("head.h"), source, "-o", program)
        answers, dots = run(program)
    return Result(json.loads(answers), len(dots))


def faults(app: Path, arguments: list[str], stem: Path) -> list[str]:
    found = []
    expected = of_app(app, arguments)
    for suffix in (".py", ".cpp"):
        try:
            actual = of_listing(app, arguments, stem.with_suffix(suffix))
            if actual != expected:
                raise Failure(f"\n  listing: {actual}\n  app:     {expected}")
        except (Failure, json.JSONDecodeError) as failure:
            found.append(f"{shlex.join(arguments)} as {suffix}: {failure}")
    return found


def cases(
    app: Path, problem: str, inputs: dict[str, list[list[str]]]
) -> Iterator[list[str]]:
    """Every variant on the first input, to the end and up to a limit; the default on the other inputs."""
    first, *others = ([problem, *arguments] for arguments in inputs[problem])
    yield from ([*arguments, "--all"] for arguments in [first, *others])
    yield from ([*first, "--limit", limit] for limit in "12")
    # An option has lines of its own in each strategy's listing.
    strategies = [option for option in variants(problem) if option[0] == "--strategy"]
    for arguments in others:
        if any(argument.startswith("--") for argument in arguments):
            yield from ([*arguments, *strategy] for strategy in strategies)
    default = of_app(app, [*first, "--all"])
    for options in variants(problem):
        is_rewording = options in SAME_CALLS
        if not is_rewording and of_app(app, [*first, *options, "--all"]) == default:
            raise Failure(
                f"{shlex.join(first + options)} runs as the default does: check another input"
            )
        yield [*first, *options, "--all"]
        yield [*first, *options, "--limit", "1"]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("app", type=Path)
    parser.add_argument("problems", nargs="*", metavar="PROBLEM")
    options = parser.parse_args()
    app, inputs = options.app.resolve(), inputs_by_problem()
    problems = options.problems or list(inputs)
    if unknown := [problem for problem in problems if problem not in inputs]:
        parser.error(f"no template has inputs for {', '.join(unknown)}")
    runs = [case for problem in problems for case in cases(app, problem, inputs)]
    with TemporaryDirectory() as name, ThreadPoolExecutor(os.cpu_count()) as pool:
        # Reading the standard headers is most of a compilation, so it is done once.
        header = Path(name) / "head.h"
        header.write_bytes((ASSETS / "program" / "head.cpp").read_bytes())
        run(*COMPILER, "-x", "c++-header", header, "-o", f"{header}.gch")
        stems = [Path(name) / f"case{number}" for number in range(len(runs))]
        results = pool.map(faults, [app] * len(runs), runs, stems)
        found = [fault for result in results for fault in result]
    for fault in found:
        print(fault, file=sys.stderr)
    print(f"{2 * len(runs)} programs of {len(problems)} problems, {len(found)} wrong")
    return 1 if found else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Failure as failure:
        sys.exit(str(failure))
