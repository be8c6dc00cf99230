"""Tells what an exception means: a limit, a crash of the user's code, or something that this machine lacks."""

from __future__ import annotations

import errno
import os
import re
import sys
import traceback
from typing import Any

from .leetcode import RARE_MODULES
from .limits import Exceeded

LONGEST_MESSAGE = 1000
# What solutions use that Python 3.8 lacks, by the minor version that brought it.
NEWER_NAMES = {
    9: "lcm nextafter randbytes removeprefix removesuffix Annotated",
    10: "bit_count total TypeAlias TypeGuard",
    11: "cbrt exp2 Never Self StrEnum",
    12: "sumprod override",
    13: "fma",
    14: "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max",
}
ONLY_IN_PYTHON_2 = "xrange raw_input iteritems iterkeys itervalues has_key izip izip_longest imap maxint unichr"
# Parts of the messages about what Python 2 allowed and we do not translate, each with a name for that.
ALLOWED_IN_PYTHON_2 = {
    "not supported between instances": "< between unlike types",
    "'cmp' is an invalid keyword|keyword argument 'cmp'|takes no positional|sorted expected 1": "sort(cmp)",
}
# Parts of the messages of an older Python about a new parameter, with its name and its version.
NEWER_PARAMETERS = {
    r"'key' is an invalid keyword argument for (bisect|insort)": ("bisect(key=)", 10),
    r"zip\(\) takes no keyword": ("zip(strict=)", 10),
}


def outcome_of(error: BaseException, path: str, text: str, never_set: set[str]) -> dict[str, Any]:
    """As src/traced/protocol.rs reads it. `path` and `text` are those of the user's file.

    `never_set` holds the globals whose statements the app has left out.
    """
    if isinstance(error, Exceeded):
        return {"limit": str(error)}
    if isinstance(error, RecursionError):
        return {"limit": "depth"}
    if isinstance(error, MemoryError):
        return {"limit": "memory"}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == path]
    code, *details = _code_and_details(error, text, never_set)
    return {"failed": {"code": code, "details": details, "line": lines[-1] if lines else 0}}


def _code_and_details(error: BaseException, text: str, never_set: set[str]) -> list[str]:
    message = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    message = message[:LONGEST_MESSAGE]
    if isinstance(error, ModuleNotFoundError):
        return ["missing-package", error.name or message]
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return ["disk-full"]
    if isinstance(error, OSError):
        return ["input-output", message]
    if isinstance(error, EOFError):
        return ["no-input", message]
    missing = _missing_name(error, text, never_set) or _missing_parameter(error) or _missing_old_rule(error)
    return missing or ["exception", message]


def _missing_name(error: BaseException, text: str, never_set: set[str]) -> list[str] | None:
    found = re.search(r"(?:name|attribute) '(\w+)'", str(error))
    if not found or type(error) not in (NameError, AttributeError, ImportError):
        return None
    name = found[1]
    if isinstance(error, NameError) and name in never_set:
        return ["left-out", name]
    # A name that the file itself binds somewhere, such as `total`, is its own slip.
    if re.search(rf"\b{name}\s*[-+*|]?=[^=]|\bdef {name}\b|\bself\.{name}\b", text):
        return None
    for minor, names in NEWER_NAMES.items():
        if name in names.split() and sys.version_info < (3, minor):
            return ["newer-version", name, f"Python 3.{minor}"]
    if name in ONLY_IN_PYTHON_2.split():
        return ["older-version", name, "Python 2"]
    if name in RARE_MODULES["sortedcontainers"]:
        return ["missing-package", "sortedcontainers"]
    return None


def _missing_parameter(error: BaseException) -> list[str] | None:
    for pattern, (name, minor) in NEWER_PARAMETERS.items():
        if isinstance(error, TypeError) and re.search(pattern, str(error)) and sys.version_info < (3, minor):
            return ["newer-version", name, f"Python 3.{minor}"]
    return None


def _missing_old_rule(error: BaseException) -> list[str] | None:
    for pattern, name in ALLOWED_IN_PYTHON_2.items():
        if "TB_PYTHON_2" in os.environ and isinstance(error, TypeError) and re.search(pattern, str(error)):
            return ["older-version", name, "Python 2"]
    return None
