"""One run as by hand, with the real standard streams and nothing counted."""

from __future__ import annotations

import io
import json
import os
import sys

from .nodes import arguments_of
from .program import WHOLE_PROGRAM, Program
from .results import as_json, result_of


def run(program: Program) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", newline="\n", line_buffering="TB_FLUSH_LINES" in os.environ)
    try:
        outcome = _outcome(program)
    except BaseException as error:
        outcome = json.dumps(program.outcome_of(error))
    with open(os.path.join(os.environ["TB_SCRATCH"], "reply"), "w", encoding="utf-8", errors="replace") as reply:
        reply.write(f'{{"steps":0,"calls":0,"outcome":{outcome}}}')


def _outcome(program: Program) -> str:
    if program.entry == WHOLE_PROGRAM:
        program.run_whole()
        return '{"exited":0}'
    request = json.loads(sys.stdin.read())
    program.load(counts_steps=False)
    arguments = arguments_of(request, program.globals)
    value = result_of(program.function(arguments), arguments)
    return f'{{"returned":{{"value":{as_json(value)},"arguments":[]}}}}'
