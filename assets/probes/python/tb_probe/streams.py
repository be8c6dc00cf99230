"""The requests, the replies and the log go by the real standard streams, which the user's code never sees."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator


def take_requests() -> Iterator[str]:
    return os.fdopen(_take_over(0), encoding="utf-8")


def take_channel() -> io.BufferedWriter:
    return os.fdopen(_take_over(1), "wb")


def _take_over(descriptor: int) -> int:
    """A private copy of a standard stream. The stream itself then leads nowhere."""
    private = os.dup(descriptor)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return private
