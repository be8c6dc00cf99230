"""Scores `check` on a folder of faulty solutions.

The folder's expected.tsv has the columns `file`, `kind` and `lines`, as tests/learners has. NAME.fixed.EXT, if it is
there, is the right twin of NAME.EXT. With --right, every source file in the folder is taken to be right.
"""

import argparse
import csv
import json
import os
import subprocess
from collections import Counter
from pathlib import Path
from typing import Any

EXTENSIONS = {".py", ".cpp", ".java"}


def check(binary: str, file: Path) -> tuple[dict[str, Any], float]:
    """What `check` prints, and the processor's seconds that it took. A file that cannot be run is `refused`."""
    start = os.times()
    command = [binary, "check", str(file), "--fix", "--format", "json"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    refused = {"verdict": "refused", "why": done.stderr.strip()}
    report = json.loads(done.stdout) if done.stdout else refused
    end = os.times()
    user = end.children_user - start.children_user
    return report, user + end.children_system - start.children_system


def score_faulty(binary: str, folder: Path, pattern: str, verbose: bool) -> set[str]:
    """Gives the names of the files that it scored."""
    with open(folder / "expected.tsv", encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    tally: Counter[str] = Counter()
    for row in rows:
        file = folder / row["file"]
        if row["kind"] == "program" or not file.match(pattern):
            continue
        report, seconds = check(binary, file)
        line = report.get("line")
        if line is None:
            place = "no line"
        elif any(abs(line - int(it)) <= 1 for it in row["lines"].split(",")):
            place = "on or beside"
        else:
            place = "elsewhere"
        fix = "fixed" if report.get("fix") else "not fixed"
        tally.update(["files", place, fix])
        tally["found faulty"] += report["verdict"] in ("wrong", "crash", "endless")
        tally["same kind"] += report["verdict"] == row["kind"]
        print(
            f"{file.name:28} {report['verdict']:8} ({row['kind']:7}) "
            f"line {line!s:4} ({row['lines']:8}) {place:13} {fix:10} {seconds:4.1f} s"
        )
        if verbose:
            print(report.get("input"), report["why"], report.get("fix"), sep="\n")
    for name in ("found faulty", "same kind", "on or beside", "elsewhere", "fixed"):
        print(f"{name}: {tally[name]} of {tally['files']}")
    return {row["file"] for row in rows if row["kind"] != "program"}


def score_right(binary: str, files: list[Path]) -> None:
    tally: Counter[str] = Counter()
    for file in sorted(files):
        report, _ = check(binary, file)
        tally[report["verdict"]] += 1
        if report["verdict"] != "right":
            print(file.name, report["verdict"], report.get("input"), report["why"])
    print(f"called right: {tally['right']} of {len(files)}", dict(tally))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--binary", default="target/release/tui-backtrack")
    parser.add_argument("--only", default="*", help="a pattern for the files' names")
    parser.add_argument("--right", action="store_true")
    parser.add_argument("--verbose", action="store_true", help="show what it says")
    options = parser.parse_args()
    files = [it for it in options.folder.glob(options.only) if it.suffix in EXTENSIONS]
    if not options.right:
        scored = score_faulty(
            options.binary, options.folder, options.only, options.verbose
        )
        twins = [it for it in files if ".fixed." in it.name]
        files = [it for it in twins if it.name.replace(".fixed", "") in scored]
    score_right(options.binary, files)


if __name__ == "__main__":
    main()
