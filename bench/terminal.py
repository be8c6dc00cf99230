"""The app in a pseudo-terminal, for benchmarks that time a key until its picture."""

import os
import re
import select
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from tempfile import TemporaryDirectory

PATIENCE_SECONDS = 120.0
# Every frame ends by hiding the cursor.
FRAME_END = b"\x1b[?25l"
SEQUENCE_OR_TEXT = re.compile(r"\x1b\[([0-9;?>]*)([A-Za-z])|([^\x1b]+)")


class Terminal:
    """Follows only the cursor's moves, which is enough for the app in English."""

    def __init__(self, descriptor: int, pid: int, columns: int, rows: int) -> None:
        self.descriptor, self.pid = descriptor, pid
        self.cells = [[" "] * columns for _ in range(rows)]
        self.row = self.column = 0
        self.unread = b""

    def send(self, keys: str) -> float:
        """Types the keys, and tells when."""
        sent = time.perf_counter()
        os.write(self.descriptor, keys.encode())
        return sent

    def text(self) -> str:
        return "\n".join(map("".join, self.cells))

    def wait_for(self, is_wanted: Callable[[str], object]) -> float:
        """When the first wanted picture arrived. If none does, the benchmark ends."""
        deadline = time.perf_counter() + PATIENCE_SECONDS
        while (left := deadline - time.perf_counter()) > 0:
            if select.select([self.descriptor], [], [], left)[0]:
                self.unread += os.read(self.descriptor, 1 << 16)
                arrived = time.perf_counter()
                frames, ended, self.unread = self.unread.rpartition(FRAME_END)
                self.paint(frames.decode())
                if ended and is_wanted(self.text()):
                    return arrived
        sys.exit(f"waited in vain at:\n{self.text()}")

    def paint(self, frames: str) -> None:
        for numbers, command, text in SEQUENCE_OR_TEXT.findall(frames):
            if command == "H":
                self.row, self.column = (int(n) - 1 for n in numbers.split(";"))
            self.cells[self.row][self.column : self.column + len(text)] = text
            self.column += len(text)


@contextmanager
def opened(command: Sequence[str], columns: int, rows: int) -> Iterator[Terminal]:
    """It gets a home of its own, so that no draft of the user's is touched."""
    outside, inside = os.openpty()
    termios.tcsetwinsize(inside, (rows, columns))
    with TemporaryDirectory() as home:
        settings = {"TERM": "xterm-256color", "HOME": home, "XDG_DATA_HOME": home}
        process = subprocess.Popen(
            [*command, "--lang", "en"],
            stdin=inside,
            stdout=inside,
            stderr=subprocess.DEVNULL,
            env={**os.environ, **settings},
            start_new_session=True,
        )
        os.close(inside)
        try:
            yield Terminal(outside, process.pid, columns, rows)
        finally:
            process.kill()
            process.wait()
            os.close(outside)
