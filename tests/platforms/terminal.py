"""The app in a pseudo-terminal."""

import os
import select
import subprocess
import termios
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyte
from apps import App, wait_until

COLUMNS = 100
ROWS = 30
RIGHT = "\x1b[C"
LEFT = "\x1b[D"


class Terminal:
    def __init__(self, descriptor: int, process: subprocess.Popen[bytes]) -> None:
        self.descriptor = descriptor
        self.process = process
        self.screen = pyte.Screen(COLUMNS, ROWS)
        self.stream = pyte.ByteStream(self.screen)

    def text(self) -> str:
        while select.select([self.descriptor], [], [], 0)[0]:
            self.stream.feed(os.read(self.descriptor, 1 << 16))
        rows = [self.screen.buffer[row] for row in range(ROWS)]
        return "\n".join(
            "".join(row[column].data for column in range(COLUMNS)) for row in rows
        )

    def sees(self, wanted: str) -> None:
        wait_until(
            lambda: wanted in self.text() or self.process.poll() is not None, self.text
        )
        assert wanted in self.text(), self.text()

    def types(self, keys: str) -> None:
        os.write(self.descriptor, keys.encode())

    def quits(self) -> None:
        self.types("q")
        wait_until(lambda: self.text() and self.process.poll() is not None, self.text)
        assert self.process.returncode == 0


@contextmanager
def opened(app: App, folder: Path, *words: str) -> Iterator[Terminal]:
    outside, inside = os.openpty()
    termios.tcsetwinsize(inside, (ROWS, COLUMNS))
    settings = {**os.environ, **app.environment, "TERM": "xterm-256color"}
    command = ["setsid", "--ctty", *app.command, *words]
    with subprocess.Popen(
        command, cwd=folder, env=settings, stdin=inside, stdout=inside, stderr=inside
    ) as process:
        try:
            yield Terminal(outside, process)
        finally:
            process.kill()
            os.close(inside)
            os.close(outside)
