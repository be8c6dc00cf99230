"""Times a user's code in each language: its steps beside a plain tracer's, its first picture, and the app's memory.

    cargo build --release && python3 bench/traced.py

It needs Linux, g++, gdb and a JDK. The app's times include starting the program, and the peers' do not.
"""

import argparse
import fcntl
import json
import os
import pty
import re
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import in_turns, run

ROOT = Path(__file__).resolve().parent.parent
SOLVERS = ROOT / "bench" / "solvers"
NEWSPAPER = re.sub(r"[^.\d]", "", (ROOT / "puzzles" / "newspaper.txt").read_text())
ROWS = re.findall(".{9}", NEWSPAPER)
# The newspaper's is solved in under a million steps.
LONGER = "slow"
LANGUAGES = {"Python": "py", "C++": "cpp", "Java": "java"}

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
    ]:
        print(
            f"  {name:<7}{ours[name]:>11,.0f}   {peer:<18}{rate:>9,.0f}"
            f"   {ours[name] / rate:>8,.1f} times (target {target:,})"
        )


def picture(command: list[str], sign: bytes) -> tuple[float, float]:
    """Seconds until the player draws `sign`, and the most megabytes that the app has held by then."""
    screen, terminal = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 48, 160, 0, 0))
    start, drawn = time.perf_counter(), b""
    app = subprocess.Popen(
        command,
        stdin=terminal,
        stdout=terminal,
        start_new_session=True,
        env={**os.environ, "LC_ALL": "C.UTF-8", "TERM": "xterm-256color"},
    )
    os.close(terminal)
    try:
        while sign not in drawn:
            drawn = drawn[-len(sign) :] + os.read(screen, 1 << 16)
        seconds = time.perf_counter() - start
        status = Path(f"/proc/{app.pid}/status").read_text()
        return seconds, int(status.split("VmHWM:")[1].split()[0]) / 1000
    finally:
        app.kill()
        app.wait()
        os.close(screen)


def plain_start(file: Path) -> float:
    commands = {
        ".py": [[sys.executable, str(file)]],
        ".cpp": [["g++", str(file), "-o", f"{file}.out"], [f"{file}.out"]],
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
            ours.append(picture(watch, b"solveSudoku(board=")[0])
            plain.append(plain_start(file))
        print(
            f"  {name:<7}{min(ours):>6.2f}   plainly {min(plain):.2f}"
            f"   {min(ours) - min(plain):+.2f} (target at most +0.30)"
        )


def memory(binary: str) -> None:
    print("The app's memory at step 1,000,000")
    for name, ending in LANGUAGES.items():
        file = f"{SOLVERS}/sudoku.{ending}"
        watch = [binary, file, LONGER, "--paused", "--step", "1000000"]
        megabytes = picture(watch, b"paused")[1]
        print(f"  {name:<7}{megabytes:>6.0f} MB (target under 150)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default=f"{ROOT}/target/release/tui-backtrack")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        os.environ.update(XDG_CACHE_HOME=folder, PYTHON=sys.executable, CXX="g++")
        rates(options.binary, Path(folder), options.rounds)
        first_pictures(options.binary, Path(folder), options.rounds)
        memory(options.binary)


if __name__ == "__main__":
    main()
