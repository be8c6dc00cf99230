"""Answers requests for untraced calls, for as long as they come."""

from __future__ import annotations

import contextlib
import json
import os
import sys
from typing import Any

from . import whole
from .counting import UNLIMITED
from .limits import MOST_DEPTH, Exceeded, fix_recursion_limit
from .nodes import arguments_of
from .program import WHOLE_PROGRAM, Program
from .results import arguments_as_json, as_json, result_of
from .streams import take_channel, take_requests

# Python's own count of the depth includes our frames.
MOST_FRAMES = MOST_DEPTH + 10
RESULT_VARIABLE = os.environ.get("TB_RESULT_VARIABLE", "")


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


def run(program: Program) -> None:
    channel = take_channel()
    requests = take_requests()

    def send(line: str) -> None:
        if not printed.closed:
            printed.flush()
        channel.write(line.encode("utf-8", "replace") + b"\n")
        channel.flush()

    sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: SIM115
    kept_in = os.path.join(os.environ["TB_SCRATCH"], "output") if "TB_KEEP_PRINTED" in os.environ else os.devnull
    sys.stdout = printed = open(kept_in, "a", encoding="utf-8", errors="replace")  # noqa: SIM115
    fix_recursion_limit(MOST_FRAMES)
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
