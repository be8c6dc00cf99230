"""Runs a user's Python file: `python start.py SOURCE ENTRY FOLDER [ARGUMENT...]`.

ENTRY is `Class.method`, `function`, or `-` for a whole program. FOLDER holds the file's neighbours.
src/traced/protocol.rs describes the settings, the requests and the replies.
The probe is a package with a name of its own, so that its modules hide none of the user's.
"""

import os
import sys

from tb_probe import leetcode
from tb_probe.program import WHOLE_PROGRAM, Program

MODE = os.environ["TB_MODE"]
# A plain run does not wait for the tracer to be compiled.
if MODE == "plain":
    from tb_probe.plain import run_plainly
else:
    from tb_probe.harness import serve


def main() -> None:
    path, entry, folder, *words = sys.argv[1:]
    sys.argv = [path, *words]
    with open(path, encoding="utf-8") as file:
        text = file.read()
    program = Program(path, text, entry, leetcode.supplied_names(text, folder))
    if entry != WHOLE_PROGRAM:
        leetcode.stand_in_for_leetgo()
    # As when the file is run by hand. This comes after all our own imports, which a neighbour must not replace.
    sys.path[0] = folder
    if MODE == "plain":
        run_plainly(program)
    else:
        serve(program, is_traced=MODE == "trace")


main()
