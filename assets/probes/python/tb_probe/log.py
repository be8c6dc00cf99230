"""The way out for the log's records."""

from __future__ import annotations

import codecs
import io
import os
import threading
import time
from typing import NoReturn

from .values import quoted

LARGEST_BATCH = 2048


class Log:
    def __init__(self, channel: io.BufferedWriter) -> None:
        self.channel = channel
        self.records: list[str] = []
        self.write = self.records.append
        # Batches start small, so that a short run that hangs or is killed has lost next to nothing.
        self.batch = 0.0
        self.lock = threading.Lock()
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        threading.Thread(target=self.keep_flushing, daemon=True).start()

    def print(self, data: bytes) -> None:
        self.write(f"P {quoted(self.decoder.decode(data))}\n")

    def flush(self) -> None:
        """Waits while the pipe is full, which keeps the program only a little ahead of its watcher."""
        with self.lock:
            batch = self.records[:]
            del self.records[: len(batch)]
            try:
                self.channel.write("".join(batch).encode("utf-8", "replace"))
                self.channel.flush()
            except OSError:
                os._exit(0)
            self.batch = min(self.batch + len(batch) / 64, LARGEST_BATCH)

    def keep_flushing(self) -> None:
        while True:
            time.sleep(0.1)
            self.flush()

    def end(self, how: str) -> NoReturn:
        self.write(f"X {how}\n")
        self.flush()
        os._exit(0)
