"""Makes the manual's pictures again, by pressing keys in the real app.

    python3 assets/pictures/make.py [BINARY]

BINARY is target/release/tui-backtrack by default. Needs a Unix, `pip install pillow pyte`
and the font DejaVu Sans Mono.
"""

import os
import pty
import re
import select
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BINARY = Path(sys.argv[1] if sys.argv[1:] else ROOT / "target/release/tui-backtrack")
# At this size the font's lines and blocks fill a cell exactly, so they join.
WIDE, HIGH, BASELINE = 9, 17, 14
PLAIN = ImageFont.truetype("DejaVuSansMono.ttf", 15)
BOLD = ImageFont.truetype("DejaVuSansMono-Bold.ttf", 15)
KEYS = {"→": "\x1b[C", "←": "\x1b[D", "End": "\x1b[F", "Tab": "\t"}
# The top and bottom of each block that pictures are made of. A font's own leave seams.
BLOCKS = {"▀": (0, HIGH // 2 - 1), "▄": (HIGH // 2, HIGH - 1), "█": (0, HIGH - 1)}


class Terminal:
    def __init__(self, pipe: int, columns: int, rows: int) -> None:
        self.pipe = pipe
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)

    def wait(self, pattern: str) -> None:
        """Until the screen holds the pattern and has come to rest."""
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            if select.select([self.pipe], [], [], 0.15)[0]:
                self.stream.feed(os.read(self.pipe, 1 << 16))
            elif re.search(pattern, "\n".join(self.screen.display)):
                return
        sys.exit("\n".join([f"never saw {pattern}:", *self.screen.display]))

    def press(self, key: str, pattern: str) -> None:
        os.write(self.pipe, KEYS.get(key, key).encode())
        self.wait(pattern)

    def picture(self, caption: str = "") -> Image.Image:
        columns, rows = self.screen.columns, self.screen.lines
        size = (columns * WIDE, (rows + (2 if caption else 0)) * HIGH)
        image = Image.new("RGB", size, "#303030")
        pen = ImageDraw.Draw(image)
        cells = [
            (column * WIDE, row * HIGH, self.screen.buffer[row][column])
            for row in range(rows)
            for column in range(columns)
        ]
        for x, y, cell in cells:
            paper = colour(cell.fg if cell.reverse else cell.bg)
            pen.rectangle((x, y, x + WIDE - 1, y + HIGH - 1), paper)
        for x, y, cell in cells:
            ink = colour(cell.bg if cell.reverse else cell.fg)
            if cell.data in BLOCKS:
                top, bottom = BLOCKS[cell.data]
                pen.rectangle((x, y + top, x + WIDE - 1, y + bottom), ink)
                continue
            is_line = "─" <= cell.data <= "▟"
            # Smoothing would leave seams between blocks.
            pen.fontmode = "1" if "▀" <= cell.data <= "▟" else "L"
            font = BOLD if cell.bold and not is_line else PLAIN
            pen.text((x, y + BASELINE), cell.data, ink, font, "ls")
            if cell.underscore:
                pen.line((x, y + HIGH - 1, x + WIDE - 1, y + HIGH - 1), ink)
        pen.text((size[0] // 2, size[1] - HIGH), caption, "white", BOLD, "mm")
        return image


def colour(name: str) -> str:
    """The theme paints every cell, and pyte gives its colours in hexadecimal."""
    return "#1c1c1c" if name == "default" else f"#{name}"


@contextmanager
def app(arguments: str, columns: int, rows: int) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (rows, columns))
    with tempfile.TemporaryDirectory() as home:
        process = subprocess.Popen(
            [BINARY.resolve(), *arguments.split(), "--lang", "en"],
            stdin=theirs,
            stdout=theirs,
            cwd=ROOT / "tests/learners",
            env={"HOME": home, "PATH": os.environ["PATH"], "TERM": "xterm-256color"},
            start_new_session=True,
        )
        try:
            yield Terminal(ours, columns, rows)
        finally:
            process.kill()
            process.wait()
            os.close(ours)
            os.close(theirs)


def film() -> None:
    # A key, the steps at which its presses land, milliseconds for each, and the caption.
    scenes = [
        ("→", range(2, 5), 700, "one step on"),
        ("→", range(5, 14), 450, "one step on"),
        ("→", range(14, 42), 200, "one step on"),
        ("n", [44], 2200, "to the next solution"),
        ("←", range(43, 39, -1), 500, "one step back"),
        ("w", [38], 2200, "why was that rejected? To the step that placed the culprit"),
        ("End", [112], 3000, "to the last step"),
    ]
    frames, durations = [], []
    with app("queens 4 --step 1", 120, 36) as terminal:
        terminal.wait(r"step 1\b")
        for key, steps, duration, caption in scenes:
            for step in steps:
                terminal.press(key, rf"\A.*step {step}\b")
                frames.append(terminal.picture(f"[ {key} ]  {caption}"))
                durations.append(duration)
    # With one palette for all, a frame is stored as its difference from the last.
    samples = frames[::10] + frames[-3:]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for index, frame in enumerate(samples):
        sheet.paste(frame, (0, index * frame.height))
    palette = sheet.quantize(127)
    first, *rest = (
        f.quantize(palette=palette, dither=Image.Dither.NONE) for f in frames
    )
    first.save(
        HERE / "queens.gif",
        save_all=True,
        append_images=rest,
        duration=durations,
        loop=0,
    )


def still(name: str, arguments: str, size: tuple[int, int], *script: str) -> None:
    """The script is a pattern to wait for, and then keys, each with its own pattern."""
    with app(arguments, *size) as terminal:
        terminal.wait(script[0])
        for key, pattern in zip(script[1::2], script[2::2], strict=True):
            terminal.press(key, pattern)
        picture = terminal.picture().quantize(255)
        picture.save(HERE / name, optimize=True)


if __name__ == "__main__":
    film()
    still("check.png", "46-members.py --paused", (110, 37), "fault", "d", r"step [1-9]")
    still("player.png", "sudoku newspaper --step 300", (160, 48), "step 300")
    still("editor.png", "sudoku no-solution", (80, 24), "No other given")
    hint = ["Tab", "solving", "i", "Hint", "i", "Hint"]
    still("hint.png", "sudoku easy", (110, 36), "one solution", *hint)
