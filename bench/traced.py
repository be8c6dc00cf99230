"""Times a user's code in each language: its steps beside a plain tracer's, its first picture, jumps and memory.

    cargo build --release && python3 bench/traced.py

It needs Linux, g++, gdb, a JDK and Node.js. The app's times include starting the program, and the peers' do not.
"""

import argparse
import json
import os
import random
import re
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from rewind import jump, rest_at, show
from terminal import opened
from timing import in_turns, run

ROOT = Path(__file__).resolve().parent.parent
SOLVERS = ROOT / "bench" / "solvers"
NEWSPAPER = re.sub(r"[^.\d]", "", (ROOT / "puzzles" / "newspaper.txt").read_text())
ROWS = re.findall(".{9}", NEWSPAPER)
# The newspaper's is solved in under a million steps.
LONGER = "slow"
FAR = 1_000_000
LANGUAGES = {"Python": "py", "C++": "cpp", "Java": "java", "C": "c", "JavaScript": "js"}

REPR_TRACER = """
import runpy, sys, time
solver = runpy.run_path(sys.argv[1])["Solution"]()
steps = 0
def trace(frame, event, value):
    global steps
    steps += 1
    for local in frame.f_locals.values():
        repr(local)
    return trace
board, start = [list(row) for row in sys.argv[2:]], time.perf_counter()
sys.settrace(trace)
solver.solveSudoku(board)
sys.settrace(None)
print("rate", steps / (time.perf_counter() - start))
"""

GDB_TRACER = """
import gdb, time
for command in ["skip -rfu ^std::", "break Solution::solveSudoku", "run"]:
    gdb.execute(command, to_string=True)
steps, start = 500, time.perf_counter()
for _ in range(steps):
    gdb.execute("step", to_string=True)
    gdb.execute("info locals", to_string=True)
print("rate", steps / (time.perf_counter() - start))
"""


def peer_rate(command: list[str], rounds: int) -> float:
    return max(
        float(run(command).output.split(b"rate ")[-1].split()[0]) for _ in range(rounds)
    )


def rates(binary: str, folder: Path, rounds: int) -> None:
    commands = {
        name: [binary, "trace", f"{SOLVERS}/sudoku.{ending}", NEWSPAPER, "--summary"]
        for name, ending in LANGUAGES.items()
    }
    ours = {}
    # The first round fills the cache.
    for name, timing in in_turns(commands, rounds + 1).items():
        summary = json.loads(timing.output)
        if summary["ended"] != "returned":
            sys.exit(f"wrong result: {name}: {summary}")
        ours[name] = summary["steps"] / timing.wall
    program, script = f"{folder}/debug", folder / "tracer.py"
    script.write_text(GDB_TRACER)
    run(["g++", "-g", f"{SOLVERS}/sudoku.cpp", "-o", program])
    gdb = ["gdb", "-batch", "-x", str(script), "--args", program, *ROWS]
    settrace = [sys.executable, "-c", REPR_TRACER, f"{SOLVERS}/sudoku.py", *ROWS]
    print("Steps a second, with variables")
    for name, peer, rate, target in [
        ("Python", "settrace and repr", peer_rate(settrace, rounds), 2),
        ("C++", "gdb", peer_rate(gdb, rounds), 1000),
        ("Java", "our Python", ours["Python"], 1),
        ("C", "our C++", ours["C++"], 1),
        ("JavaScript", "our Python", ours["Python"], 1),
    ]:
        print(
            f"  {name:<11}{ours[name]:>11,.0f}   {peer:<18}{rate:>9,.0f}"
            f"   {ours[name] / rate:>8,.1f} times (target {target:,})"
        )


def first_picture(command: list[str]) -> float:
    start = time.perf_counter()
    with opened(command, 160, 48) as player:
        return player.wait_for(lambda screen: "solveSudoku(board=" in screen) - start


def plain_start(file: Path) -> float:
    commands = {
        ".py": [[sys.executable, str(file)]],
        ".cpp": [["g++", str(file), "-o", f"{file}.out"], [f"{file}.out"]],
        ".c": [["gcc", str(file), "-o", f"{file}.out"], [f"{file}.out"]],
        ".js": [["node", str(file)]],
        ".java": [["javac", str(file)], ["java", "-cp", str(file.parent), "Solution"]],
    }
    return sum(run(command).wall for command in commands[file.suffix])


def first_pictures(binary: str, folder: Path, rounds: int) -> None:
    print("Seconds to the first step on screen, for a file that has just been changed")
    for name, ending in LANGUAGES.items():
        file, ours, plain = folder / f"sudoku.{ending}", [], []
        for number in range(rounds):
            comment = f"{'#' if ending == 'py' else '//'} {number}\n"
            file.write_text((SOLVERS / file.name).read_text() + comment)
            watch = [binary, str(file), NEWSPAPER, "--paused", "--step", "1"]
            ours.append(first_picture(watch))
            plain.append(plain_start(file))
        print(
            f"  {name:<11}{min(ours):>6.2f}   plainly {min(plain):.2f}"
            f"   {min(ours) - min(plain):+.2f} (target at most +0.30)"
        )


def far_in(binary: str, subject: str, jumps: int) -> tuple[list[float], float]:
    """Seconds for each jump to a random earlier step, and the most megabytes that the app has held."""
    command = [binary, subject, LONGER, "--paused", "--step", str(FAR)]
    with opened(command, 160, 48) as player:
        rest_at(player, FAR)
        if "checking" in player.text():
            player.wait_for(lambda screen: "checking" not in screen)
        steps = random.Random(1).sample(range(1000, FAR), jumps)
        seconds = [jump(player, step) for step in steps]
        status = Path(f"/proc/{player.pid}/status").read_text()
        return seconds, int(status.split("VmHWM:")[1].split()[0]) / 1000


def jumps_and_memory(binary: str, jumps: int) -> None:
    print(f"Jumps within {FAR:,} steps, and the app's memory (target under 150 MB)")
    files = {name: f"{SOLVERS}/sudoku.{ending}" for name, ending in LANGUAGES.items()}
    for name, subject in {"built in": "sudoku", **files}.items():
        seconds, megabytes = far_in(binary, subject, jumps)
        show(f"{name:<10} {megabytes:3.0f} MB", seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default=f"{ROOT}/target/release/tui-backtrack")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--jumps", type=int, default=200)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        os.environ.update(
            XDG_CACHE_HOME=folder, PYTHON=sys.executable, CXX="g++", CC="gcc"
        )
        rates(options.binary, Path(folder), options.rounds)
        first_pictures(options.binary, Path(folder), options.rounds)
        jumps_and_memory(options.binary, options.jumps)


if __name__ == "__main__":
    main()
