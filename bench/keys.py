"""Times keys in the app while it does slow work, and fails if one waits 0.1 s.

cargo build --release && python3 bench/keys.py
"""

import argparse
import contextlib
import os
import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from terminal import Terminal, opened
from timing import ROOT

LONGEST_SECONDS = 0.1
ESC, ENTER, CTRL_C, CTRL_O, CTRL_S, CTRL_U = "\x1b\r\x03\x0f\x13\x15"
DOWN = "\x1b[B"

Waits = Iterator[float]


def press(app: Terminal, keys: str, shown: str) -> float:
    sent = app.send(keys)
    return app.wait_for(re.compile(shown).search) - sent


def close(app: Terminal, shown: str, keys: str = ESC) -> float:
    sent = app.send(keys)
    return app.wait_for(lambda screen: shown not in screen) - sent


def ask_for_help(app: Terminal) -> Waits:
    yield press(app, "?", "all keys")
    yield close(app, "all keys")


def abort(app: Terminal) -> float:
    """Until the app has let go of the terminal."""
    sent = app.send(CTRL_C)
    with contextlib.suppress(OSError):
        while os.read(app.descriptor, 1 << 16):
            pass
    return time.perf_counter() - sent


def two_long_exports(app: Terminal, folder: Path) -> Waits:
    app.wait_for(re.compile(r"step \d,\d{3},\d{3},\d{3}").search)
    yield press(app, " ", "paused")
    for name in "ab":
        yield press(app, CTRL_S, "Enter accept")
        yield press(app, f"{CTRL_U}{folder}/{name}.svg{ENTER}", "Writing")
        yield from ask_for_help(app)
    yield press(app, ESC, "Problems")
    yield press(app, "q", "Finishing")
    yield abort(app)


def a_flood_of_jumps(app: Terminal, _folder: Path) -> Waits:
    app.send("n" * 1000)
    yield abort(app)


def a_long_input(app: Terminal, _folder: Path) -> Waits:
    yield press(app, "e", "Enter accept")
    app.send("a" * 60_000)
    yield close(app, "Enter accept")


def a_long_comparison(app: Terminal, _folder: Path) -> Waits:
    yield press(app, "s", "What if")
    yield press(app, DOWN + ENTER, r"\A.*no-copy")
    for _ in range(20):
        yield from ask_for_help(app)


def a_large_file(app: Terminal, folder: Path) -> Waits:
    file = folder / "many.txt"
    file.write_text("1.3.\n..1.\n.1..\n4..1\n\n" * 760_000)
    for _ in range(5):
        yield press(app, CTRL_O, "Enter accept")
        yield close(app, "Enter accept", f"{CTRL_U}{file}{ENTER}")


CASES = [
    (two_long_exports, ["queens", "64", "--speed", "max"]),
    (a_flood_of_jumps, ["queens", "64", "--paused"]),
    (a_long_input, ["palindromes", "--paused"]),
    (a_long_comparison, ["palindromes", "a" * 1000, "--paused"]),
    (a_large_file, ["sudoku"]),
]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--binary", default=str(ROOT / "target/release/tui-backtrack"))
    binary = parser.parse_args().binary
    longest = 0.0
    for case, words in CASES:
        with TemporaryDirectory() as folder, opened([binary, *words], 120, 36) as app:
            app.wait_for(lambda screen: "quit" in screen)
            wait = max(case(app, Path(folder)))
            status = Path(f"/proc/{app.pid}/status").read_text()
        peak = "".join(re.findall(r"VmHWM:\s*(.*)", status))
        print(f"{case.__name__.replace('_', ' '):<20} {wait * 1e3:5.0f} ms   {peak}")
        longest = max(longest, wait)
    if longest >= LONGEST_SECONDS:
        sys.exit(f"a key waited {longest:.2f} s")


if __name__ == "__main__":
    main()
