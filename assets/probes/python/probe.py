"""Runs a user's Python file: `python probe.py SOURCE trace|quiet ENTRY`.

ENTRY is `Class.method`, `function`, or `-` for a whole program. A function's calls come on standard input, one JSON
line each: `[edit, steps, milliseconds, [argument, ...]]`. A fifth item is a source text that replaces the file's from
then on, with fresh globals.

`trace` makes one call and writes its log, which src/traced/log/record.rs describes. `quiet` makes every call
untraced, and answers each with one line of JSON. Both write to the real standard output, which the user's code never
sees.
"""

from __future__ import annotations

import ast
import copy
import io
import json
import os
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from types import FunctionType
from typing import Any, Callable, NoReturn

import leetcode
from log import Log
from tracer import DEEPEST, Tracer
from values import quoted

MOST_PRINTED = 16 << 20
WHOLE_PROGRAM = "-"


class Exceeded(BaseException):
    """A limit was reached. It is no `Exception`, so that the user's own handlers let it by."""


class Printer(io.RawIOBase):
    """Stands in for standard output and standard error."""

    def __init__(self, show: Callable[[bytes], object], overflow: Callable[[], NoReturn]) -> None:
        self.show = show
        self.overflow = overflow
        self.printed = 0
        sys.stdout = sys.stderr = io.TextIOWrapper(self, "utf-8", "replace", "\n", write_through=True)

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.printed += len(data)
        if self.printed > MOST_PRINTED:
            self.overflow()
        self.show(bytes(data))
        return len(data)


class Program:
    """The user's file, and the way into it."""

    def __init__(self, path: str, text: str, entry: str) -> None:
        self.path = path
        self.text = text
        self.entry = entry
        self.is_loaded = False
        self.globals = vars(leetcode.module("__main__" if entry == WHOLE_PROGRAM else "solution"))
        self.globals.update(__file__=path, tb_edit=0)

    def load(self) -> None:
        if not self.is_loaded:
            # It inherits this file's unevaluated annotations, so that `list[int]` runs on every version.
            exec(compile(self.text, self.path, "exec"), self.globals)
            self.is_loaded = True

    def function(self) -> Any:
        """The entry. A method belongs to a new object each time."""
        owner, _, name = self.entry.rpartition(".")
        if owner:
            return getattr(self.globals[owner](), name)
        methods = {key: value for key, value in self.globals.items() if _takes_self(value, self.path)}
        return getattr(type("Solution", (), methods)(), name) if name in methods else self.globals[name]

    def failure(self, error: BaseException) -> dict[str, Any]:
        if isinstance(error, Exceeded):
            return {"limit": str(error)}
        if isinstance(error, (RecursionError, MemoryError)):
            return {"limit": "depth" if isinstance(error, RecursionError) else "memory"}
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self.path]
        message = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
        return {"crash": message[:1000], "line": lines[-1] if lines else None}


def _takes_self(value: Any, path: str) -> bool:
    """A method that was pasted without its class."""
    code = value.__code__ if isinstance(value, FunctionType) else None
    return code is not None and code.co_filename == path and code.co_varnames[:1] == ("self",)


def result_of(function: Any, arguments: list[Any]) -> Any:
    """What the call returns, or the list that it fills in if it returns nothing."""
    first_list = next((argument for argument in arguments if isinstance(argument, list)), None)
    before = copy.deepcopy(first_list)
    result = function(*arguments)
    if isinstance(result, Iterator):
        return list(result)
    declared_void = getattr(function, "__annotations__", {}).get("return") == "None"
    return first_list if result is None and (declared_void or first_list != before) else result


def run_whole(program: Program) -> None:
    try:
        program.load()
    except SystemExit as leaving:
        if leaving.code:
            raise
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()


def trace(program: Program, calls: Iterator[str], log: Log) -> NoReturn:
    Printer(log.print, lambda: log.end("limit printed"))
    tracer = Tracer(program.path, ast.parse(program.text), program.globals, log)
    # The tracer counts the depth. Python's own count includes frames that are no calls of the user's.
    sys.setrecursionlimit(5 * DEEPEST)
    try:
        if program.entry == WHOLE_PROGRAM:
            with tracer:
                run_whole(program)
        else:
            program.globals["tb_edit"], _, _, arguments = json.loads(next(calls))
            program.load()
            function = program.function()
            with tracer:
                result = result_of(function, arguments)
            log.write(f"= {leetcode.as_json(result)}\n")
    except BaseException as error:
        failure = program.failure(error)
        if "limit" in failure:
            log.end(f"limit {failure['limit']}")
        log.end(f"crash {failure['line'] or 0} {quoted(failure['crash'])}")
    log.end("returned")


def exceed(limit: str) -> NoReturn:
    raise Exceeded(limit)


def allow_time(seconds: float) -> None:
    """Of the processor, so that a busy machine fails nobody. 0 lifts the limit. On Windows the app keeps the time."""
    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, lambda *_: exceed("time"))
        signal.setitimer(signal.ITIMER_PROF, seconds, seconds)


def answer_calls(program: Program, calls: Iterator[str], channel: io.BufferedWriter) -> None:
    printer = Printer(len, lambda: exceed("printed"))
    sys.setrecursionlimit(DEEPEST + 10)
    for call in calls:
        edit, _, milliseconds, arguments, *texts = json.loads(call)
        for text in texts:
            program = Program(program.path, text, program.entry)
        program.globals["tb_edit"] = edit
        printer.printed = 0
        try:
            try:
                allow_time(milliseconds / 1000)
                program.load()
                reply = f'{{"result":{leetcode.as_json(result_of(program.function(), arguments))}}}'
            finally:
                allow_time(0)
        except BaseException as error:
            reply = json.dumps(program.failure(error))
        channel.write(reply.encode("utf-8", "replace") + b"\n")
        channel.flush()


def take_over(descriptor: int) -> int:
    """A private copy of a standard stream. The stream itself then leads nowhere."""
    private = os.dup(descriptor)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return private


def main() -> None:
    path, mode, entry = sys.argv[1:]
    sys.argv = [path]
    # The user's file may import its neighbours.
    sys.path.append(os.environ["TB_FOLDER"])
    channel = os.fdopen(take_over(1), "wb")
    calls = iter(()) if entry == WHOLE_PROGRAM else os.fdopen(take_over(0), encoding="utf-8")
    with open(path, encoding="utf-8") as file:
        program = Program(path, file.read(), entry)
    if mode == "trace":
        trace(program, calls, Log(channel))
    answer_calls(program, calls, channel)


if __name__ == "__main__":
    main()
