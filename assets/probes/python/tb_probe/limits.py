"""The limits of a run. The app states them, in src/traced/protocol.rs."""

from __future__ import annotations

import os
import sys

MOST_DEPTH = int(os.environ["TB_MOST_DEPTH"])
MOST_PRINTED = int(os.environ["TB_MOST_PRINTED"])


class Exceeded(BaseException):
    """A limit was reached. It is no `Exception`, so that the user's own handlers let it by."""


def fix_recursion_limit(frames: int) -> None:
    """Contest code raises the limit out of habit. Endless recursion would then fill the memory before it ended."""
    sys.setrecursionlimit(frames)
    vars(sys)["setrecursionlimit"] = lambda _limit: None
