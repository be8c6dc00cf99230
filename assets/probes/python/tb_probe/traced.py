"""Traces one run."""

from __future__ import annotations

import ast
import io
import json
import sys
from typing import Any, NoReturn

from .caches import log_cache_hits
from .limits import MOST_DEPTH, MOST_PRINTED, fix_recursion_limit
from .log import Log
from .nodes import arguments_of
from .program import WHOLE_PROGRAM, Program
from .results import as_json, result_of
from .streams import take_channel, take_requests
from .tracer import Tracer

# The tracer counts the depth, so Python's own limit only has to be ample.
MOST_FRAMES = 5 * MOST_DEPTH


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


def run(program: Program) -> NoReturn:
    log = Log(take_channel())
    sys.stdout = sys.stderr = io.TextIOWrapper(Printer(log), "utf-8", "replace", "\n", write_through=True)
    tracer = Tracer(program.path, ast.parse(program.text), program.globals, log)
    log_cache_hits(tracer)
    fix_recursion_limit(MOST_FRAMES)
    try:
        if program.entry == WHOLE_PROGRAM:
            with tracer:
                program.run_whole()
        else:
            request = json.loads(next(take_requests()))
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
