"""Scores `check` on a folder of solutions, and times it on the right ones.

The folder's expected.tsv has the columns `file`, `lines`, and `verdict` or `kind`, and may have `options`. In `lines`,
commas join the lines of one fault and semicolons part two faults. NAME.fixed.EXT is the right twin of NAME.EXT. In a
folder with no table, every source file is taken to be right.

It fails if right code is accused, or if it takes 2 s of processor time beyond its compile time, sudoku and Word Search
aside. That time is of a second check, which finds the program compiled.
"""

import argparse
import csv
import json
import os
import shlex
import statistics
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

EXTENSIONS = {".py", ".cpp", ".java", ".c", ".js"}
ACCUSATIONS = {"wrong", "crash", "endless", "slow"}
GOAL_SECONDS = 2.0
MAY_TAKE_LONGER = {"sudoku", "word-search"}


@dataclass
class Sample:
    file: Path
    options: list[str]
    verdicts: list[str]
    faults: list[list[int]]


def read_samples(folder: Path) -> list[Sample]:
    if not (folder / "expected.tsv").exists():
        files = sorted(it for it in folder.iterdir() if it.suffix in EXTENSIONS)
        return [Sample(file, [], ["right"], []) for file in files]
    with open(folder / "expected.tsv", encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    samples = []
    for row in rows:
        file = folder / row["file"]
        verdicts = (row.get("verdict") or row["kind"]).split(",")
        if verdicts == ["program"]:
            continue
        options = shlex.split(row.get("options") or "")
        faults = [fault.split(",") for fault in row["lines"].split(";") if fault]
        lines = [[int(line) for line in fault] for fault in faults]
        samples.append(Sample(file, options, verdicts, lines))
        twin = file.with_suffix(".fixed" + file.suffix)
        if twin.exists():
            samples.append(Sample(twin, options, ["right"], []))
    return samples


def check(binary: Path, folder: Path, sample: Sample) -> tuple[dict[str, Any], float]:
    """What `check` prints, and the processor's seconds that it took."""
    start = os.times()
    file = str(sample.file.relative_to(folder))
    command = [str(binary), "check", file, *sample.options, "--fix", "--format", "json"]
    done = subprocess.run(command, capture_output=True, cwd=folder, check=False)
    end = os.times()
    user = end.children_user - start.children_user
    return json.loads(done.stdout), user + end.children_system - start.children_system


def is_near(line: int, fault: list[int]) -> bool:
    return any(abs(line - other) <= 1 for other in fault)


def score_faulty(sample: Sample, report: dict[str, Any]) -> Counter[str]:
    places = report["places"]
    lines = [place["line"] for place in places if place["line"]]
    faulty = [line for fault in sample.faults for line in fault]
    if sample.faults:
        is_first_right = bool(report["line"]) and is_near(report["line"], faulty)
        are_all_named = all(any(is_near(it, f) for it in lines) for f in sample.faults)
    else:
        is_first_right = bool(places) and bool(places[0]["mistake"]) and not lines
        are_all_named = is_first_right
    return Counter(
        {
            "faulty files": 1,
            "caught": report["verdict"] in ACCUSATIONS,
            "true verdict": report["verdict"] in sample.verdicts,
            "first place at a fault": is_first_right,
            "every fault named": are_all_named,
            "with a fix": bool(report["fix"]),
            "places with a line": len(lines),
            "places elsewhere": sum(not is_near(line, faulty) for line in lines),
        }
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--binary", type=Path, default="target/release/tui-backtrack")
    parser.add_argument("--only", default="*", help="a pattern for the files' names")
    parser.add_argument("--untimed", action="store_true", help="check each file once")
    parser.add_argument("--verbose", action="store_true", help="show what it says")
    options = parser.parse_args()
    binary = options.binary.resolve()
    tally: Counter[str] = Counter()
    times = []
    for sample in read_samples(options.folder):
        if not sample.file.match(options.only):
            continue
        report, seconds = check(binary, options.folder, sample)
        verdict = report["verdict"]
        if "right" not in sample.verdicts:
            tally.update(score_faulty(sample, report))
        else:
            tally.update({"right files": 1, "called right": verdict == "right"})
            tally["accused"] += verdict in ACCUSATIONS
        if verdict == "right" and not options.untimed:
            _, seconds = check(binary, options.folder, sample)
            if report["problem"] not in MAY_TAKE_LONGER:
                times.append((seconds, sample.file.name))
        lines = [place["line"] for place in report["places"]]
        mark = " " if verdict in sample.verdicts else "!"
        fix = "fixed" if report["fix"] else ""
        print(f"{mark} {sample.file.name:30} {verdict:8} {seconds:4.1f} s", end=" ")
        print(f"{lines} of {sample.faults} {fix}" if sample.faults else "", flush=True)
        if options.verbose or mark == "!":
            print(report["input"], report["why"], report["fix"], sep="\n")
    for name, count in tally.items():
        print(f"{name}: {count}")
    if times:
        median = statistics.median(seconds for seconds, _ in times)
        print(f"right code: median {median:.2f} s, slowest {max(times)[0]:.2f} s")
    late = [name for seconds, name in times if seconds >= GOAL_SECONDS]
    if tally["accused"] or late:
        sys.exit(f"accused: {tally['accused']}; over {GOAL_SECONDS} s: {late}")


if __name__ == "__main__":
    main()
