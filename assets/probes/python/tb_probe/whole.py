"""Running a file as a whole program."""

from __future__ import annotations

import atexit
import contextlib
import gc
import json
import os
import sys
import threading
from typing import Any

from .limits import Exceeded
from .program import Program, join_threads


def run_untraced(program: Program, request: dict[str, Any]) -> str:
    """One run from the file `input` to the file `output`. Gives its outcome, as JSON."""
    sys.argv = [program.path, *request["arguments"]]
    program.globals["tb_edit"] = request["edit"]
    program.counter.start(request["steps"])
    _redirect(0, "input", os.O_RDONLY)
    _redirect(1, "output", os.O_WRONLY)
    stdout = os.fdopen(1, "w", encoding="utf-8", errors="replace", newline="\n", closefd=False)
    sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)
    sys.stdout = stdout
    error = _run_to_the_end(program)
    # The program may have closed either.
    for stream in (sys.stdout, stdout):
        with contextlib.suppress(OSError, ValueError):
            stream.flush()
    if program.counter.steps() > request["steps"]:
        error = Exceeded("steps")
    return json.dumps(_outcome(program, error))


def release_files(program: Program) -> None:
    """A file such as `open(0)` closes its descriptor when it is collected, which must not happen during the next run."""
    if "open(" in program.text or "FileIO(" in program.text:
        program.globals.clear()
        gc.collect()


def _run_to_the_end(program: Program) -> BaseException | None:
    """Gives the first exception that ended any of its threads."""
    errors: list[BaseException | None] = []
    threading.excepthook = lambda failure: errors.append(failure.exc_value)
    try:
        program.load(counts_steps=True)
    except BaseException as error:
        errors.append(error)
    join_threads()
    # Templates for fast output write it all at exit.
    atexit._run_exitfuncs()
    atexit._clear()
    return errors[0] if errors else None


def _outcome(program: Program, error: BaseException | None) -> dict[str, Any]:
    if error is None:
        return {"exited": 0}
    if not isinstance(error, SystemExit):
        return program.outcome_of(error)
    if isinstance(error.code, int):
        return {"exited": error.code % 256}
    return {"exited": 0 if error.code is None else 1}


def _redirect(descriptor: int, name: str, flags: int) -> None:
    opened = os.open(os.path.join(os.environ["TB_SCRATCH"], name), flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)
