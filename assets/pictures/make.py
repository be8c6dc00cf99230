"""Makes the manual's pictures again, by pressing keys in the real app.

    python3 assets/pictures/make.py [BINARY]

BINARY is target/release/tui-backtrack by default. Needs a Unix, `pip install pillow playwright pyte`,
`chromium` and the font DejaVu Sans Mono.
"""

import os
import pty
import re
import select
import shutil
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
from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BINARY = Path(sys.argv[1] if sys.argv[1:] else ROOT / "target/release/tui-backtrack")
# At this size the font's lines and blocks fill a cell exactly, so they join.
WIDE = 9
HIGH = 17
BASELINE = 14
PLAIN = ImageFont.truetype("DejaVuSansMono.ttf", 15)
BOLD = ImageFont.truetype("DejaVuSansMono-Bold.ttf", 15)
END = "\x1b[F"
# By their quarters: 1 is the upper left, 2 the upper right, 4 and 8 the lower ones.
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
NEWSPAPER = (
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
)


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
        os.write(self.pipe, key.encode())
        self.wait(pattern)

    def picture(self) -> Image.Image:
        columns = self.screen.columns
        rows = self.screen.lines
        size = (columns * WIDE, rows * HIGH)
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
            if cell.data and cell.data in QUARTERS:
                draw_block(pen, x, y, QUARTERS.index(cell.data), ink)
                continue
            is_line = "─" <= cell.data <= "▟"
            # Smoothing would leave seams between blocks.
            pen.fontmode = "1" if "▀" <= cell.data <= "▟" else "L"
            font = BOLD if cell.bold and not is_line else PLAIN
            pen.text((x, y + BASELINE), cell.data, ink, font, "ls")
            if cell.underscore:
                pen.line((x, y + HIGH - 1, x + WIDE - 1, y + HIGH - 1), ink)
        return image


def draw_block(
    pen: ImageDraw.ImageDraw, x: int, y: int, quarters: int, ink: str
) -> None:
    """A font's own blocks leave seams."""
    lefts = [x, x + WIDE // 2, x + WIDE]
    tops = [y, y + HIGH // 2, y + HIGH]
    for quarter in range(4):
        if quarters >> quarter & 1:
            down, across = divmod(quarter, 2)
            right = lefts[across + 1] - 1
            bottom = tops[down + 1] - 1
            pen.rectangle((lefts[across], tops[down], right, bottom), ink)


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


class Film:
    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []

    def shoot(self, milliseconds: int) -> None:
        self.frames.append(self.terminal.picture())
        self.durations.append(milliseconds)

    def shoot_step(self, step: int, milliseconds: int) -> None:
        self.terminal.press(f"g{step}\r", rf"\A.*step {step:,}\b")
        self.shoot(milliseconds)

    def save(self, name: str) -> None:
        # With one palette for all, a frame is stored as its difference from the last.
        samples = self.frames[::4] + self.frames[-3:]
        width, height = samples[0].size
        sheet = Image.new("RGB", (width, height * len(samples)))
        for index, frame in enumerate(samples):
            sheet.paste(frame, (0, index * height))
        palette = sheet.quantize(255)
        first, *rest = (
            frame.quantize(palette=palette, dither=Image.Dither.NONE)
            for frame in self.frames
        )
        first.save(
            HERE / name,
            save_all=True,
            append_images=rest,
            duration=self.durations,
            loop=0,
        )


def queens() -> None:
    """Step by step to the first dead end, quickly to a solution, and on to some more."""
    with app("queens 8 --step 1", 120, 30) as terminal:
        terminal.wait(r"step 1\b")
        film = Film(terminal)
        for step in range(27, 40):
            film.shoot_step(step, 1200 if step == 27 else 450)
        for step in range(100, 1200, 60):
            film.shoot_step(step, 110)
        for number in range(1, 10):
            terminal.press("n", f"Solution {number}:")
            film.shoot(2200 if number in (1, 9) else 500)
        film.save("queens.gif")


def sudoku() -> None:
    """Typed in three cells at a time, and then solved."""
    with app("sudoku", 110, 26) as terminal:
        terminal.wait("0 givens")
        film = Film(terminal)
        terminal.press(NEWSPAPER[:39], "givens")
        film.shoot(900)
        for start in range(39, 81, 3):
            terminal.press(NEWSPAPER[start : start + 3], "givens")
            film.shoot(200)
        terminal.wait("one solution")
        film.shoot(1800)
        terminal.press("\r ", "paused")
        for step in [*range(2, 12), *range(500, 50_000, 4_000)]:
            film.shoot_step(step, 220)
        terminal.press(END, "finished")
        film.shoot(2500)
        film.save("sudoku.gif")


def page() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder) / "queens.html"
        subprocess.run(
            [BINARY, "export", "queens", "8", "--step", "2000", "-o", file], check=True
        )
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1440, "height": 810}, offline=True)
        tab.goto(file.as_uri() + "#step=1700")
        tab.screenshot(path=HERE / "page.png")


def still(name: str, arguments: str, size: tuple[int, int], *script: str) -> None:
    """The script is a pattern to wait for, and then keys, each with its own pattern."""
    with app(arguments, *size) as terminal:
        terminal.wait(script[0])
        for key, pattern in zip(script[1::2], script[2::2], strict=True):
            terminal.press(key, pattern)
        picture = terminal.picture().quantize(255)
        picture.save(HERE / name, optimize=True)


if __name__ == "__main__":
    queens()
    sudoku()
    page()
    still("check.png", "46-members.py --paused", (128, 37), "fault", "d", r"step [1-9]")
    still("player.png", "sudoku newspaper --step 300", (160, 48), "step 300")
    still("editor.png", "sudoku no-solution", (80, 24), "No other given")
