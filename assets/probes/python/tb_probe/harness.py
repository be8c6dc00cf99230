"""Traces a run, or answers requests for untraced ones.

The requests, the replies and the log go by the real standard streams, which the user's code never sees.
"""

from __future__ import annotations

import ast
import contextlib
import io
import json
import os
import sys
from collections.abc import Iterator
from typing import Any, NoReturn

from . import whole
from .caches import log_cache_hits
from .counting import UNLIMITED
from .limits import MOST_DEPTH, MOST_PRINTED, Exceeded, fix_recursion_limit
from .log import Log
from .nodes import arguments_of
from .program import WHOLE_PROGRAM, Program
from .results import arguments_as_json, as_json, result_of
from .tracer import Tracer

# Python's own count of the depth includes our frames. In a trace the tracer counts, and this only has to be ample.
UNTRACED_FRAMES = MOST_DEPTH + 10
TRACED_FRAMES = 5 * MOST_DEPTH
RESULT_VARIABLE = os.environ.get("TB_RESULT_VARIABLE", "")


class Printer(io.RawIOBase):
    """Puts what a traced run prints into its log."""

    def __init__(self, log: Log) -> None:
        self.log = log
        self.printed = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.printed += len(data)
        if self.printed > MOST_PRINTED:
            self.log.end("limit printed")
        self.log.print(bytes(data))
        return len(data)


def trace(program: Program, requests: Iterator[str], log: Log) -> NoReturn:
    sys.stdout = sys.stderr = io.TextIOWrapper(Printer(log), "utf-8", "replace", "\n", write_through=True)
    tracer = Tracer(program.path, ast.parse(program.text), program.globals, log)
    log_cache_hits(tracer)
    fix_recursion_limit(TRACED_FRAMES)
    try:
        if program.entry == WHOLE_PROGRAM:
            with tracer:
                program.run_whole()
        else:
            request = json.loads(next(requests))
            program.load(counts_steps=False)
            arguments = arguments_of(request, program.globals)
            function = program.function(arguments)
            with tracer:
                result = result_of(function, arguments)
            log.write(f"= {as_json(result)}\n")
    except BaseException as error:
        outcome = program.outcome_of(error)
        log.end(f"limit {outcome['limit']}" if "limit" in outcome else f"failed {json.dumps(outcome['failed'])}")
    log.end("returned")


def call(program: Program, request: dict[str, Any]) -> str:
    """The outcome of one untraced call, as JSON."""
    program.globals["tb_edit"] = request["edit"]
    try:
        # The file's set-up is no part of the call.
        program.counter.start(UNLIMITED)
        with contextlib.redirect_stdout(sys.stderr):
            program.load(counts_steps=True)
        arguments = arguments_of(request, program.globals)
        program.counter.start(request["steps"])
        value = result_of(program.function(arguments), arguments)
        if RESULT_VARIABLE:
            arguments.append(getattr(program.object, RESULT_VARIABLE, program.globals.get(RESULT_VARIABLE)))
        if program.counter.steps() > request["steps"]:
            # A bare `except:` has caught it.
            raise Exceeded("steps")
        return f'{{"returned":{{"value":{as_json(value)},"arguments":{arguments_as_json(arguments)}}}}}'
    except BaseException as error:
        return json.dumps(program.outcome_of(error))


def answer_requests(program: Program, requests: Iterator[str], channel: io.BufferedWriter) -> None:
    def send(line: str) -> None:
        if not printed.closed:
            printed.flush()
        channel.write(line.encode("utf-8", "replace") + b"\n")
        channel.flush()

    sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: SIM115
    kept_in = os.path.join(os.environ["TB_SCRATCH"], "output") if "TB_KEEP_PRINTED" in os.environ else os.devnull
    sys.stdout = printed = open(kept_in, "a", encoding="utf-8", errors="replace")  # noqa: SIM115
    fix_recursion_limit(UNTRACED_FRAMES)
    send("ready")
    for line in requests:
        request = json.loads(line)
        if request["fresh"]:
            program = program.afresh(request.get("source"))
        is_whole = program.entry == WHOLE_PROGRAM
        outcome = whole.run_untraced(program, request) if is_whole else call(program, request)
        counts = f'"steps":{program.counter.steps()},"calls":{program.counter.calls()}'
        if is_whole:
            whole.release_files(program)
        send(f'{{{counts},"outcome":{outcome}}}')


def serve(program: Program, is_traced: bool) -> None:
    """Traces one run, or answers requests for as long as they come."""
    channel = os.fdopen(take_over(1), "wb")
    has_no_request = is_traced and program.entry == WHOLE_PROGRAM
    requests = iter(()) if has_no_request else os.fdopen(take_over(0), encoding="utf-8")
    if is_traced:
        trace(program, requests, Log(channel))
    answer_requests(program, requests, channel)


def take_over(descriptor: int) -> int:
    """A private copy of a standard stream. The stream itself then leads nowhere."""
    private = os.dup(descriptor)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return private
