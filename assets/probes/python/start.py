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
# Only the mode that is wanted is loaded, since compiling it is much of the start.
if MODE == "plain":
    from tb_probe.plain import run
elif MODE == "trace":
    from tb_probe.traced import run
else:
    from tb_probe.untraced import run


def main() -> None:
    path, entry, folder, *words = sys.argv[1:]
    sys.argv = [path, *words]
    with open(path, encoding="utf-8") as file:
        text = file.read()
    supplied = leetcode.supplied_names(text, folder)
    if "TB_PYTHON_2" in os.environ:
        from tb_probe import version_2

        supplied.update(version_2.supplied_names())
    program = Program(path, text, entry, supplied)
    if entry != WHOLE_PROGRAM:
        leetcode.stand_in_for_leetgo()
    # As when the file is run by hand. This comes after all our own imports, which a neighbour must not replace.
    sys.path[0] = folder
    # The probe's own bytecode has been saved for the next start. None is to be left in the user's folder.
    sys.dont_write_bytecode = True
    run(program)


main()
