"""The user's file, and the way into it."""

from __future__ import annotations

import ast
import functools
import os
import sys
import threading
from types import CodeType, FunctionType, ModuleType
from typing import Any

from .counting import Counter, add_counting
from .failures import outcome_of

WHOLE_PROGRAM = "-"


class Program:
    def __init__(self, path: str, text: str, entry: str, supplied: dict[str, Any]) -> None:
        self.path = path
        self.text = text
        self.entry = entry
        self.supplied = supplied
        self.is_loaded = False
        # That of the last call of a method.
        self.object: Any = None
        self.never_set: set[str] = set()
        module = ModuleType("__main__" if entry == WHOLE_PROGRAM else "tb_solution")
        # `dataclasses` and `pickle` look a class's module up by its name.
        sys.modules[module.__name__] = module
        self.globals = vars(module)
        self.globals.update(supplied, __file__=path, tb_edit=0, tb_left_out=self.leave_out)
        self.counter = Counter(self.globals)

    def afresh(self, text: str | None) -> Program:
        """The same program with new globals, and with another text if one is given."""
        _forget_neighbours()
        return Program(self.path, self.text if text is None else text, self.entry, self.supplied)

    def leave_out(self, names: str) -> None:
        """Stands where the app has left out a top-level statement that sets these names."""
        self.never_set.update(names.split())

    def load(self, counts_steps: bool) -> None:
        """Runs the file's top level, if that has not been done."""
        if self.is_loaded:
            return
        exec(_compiled(self.text, self.path, counts_steps), self.globals)
        self.is_loaded = True

    def run_whole(self) -> None:
        """Runs it as a whole program, with no step counted."""
        try:
            self.load(counts_steps=False)
        except SystemExit as leaving:
            if leaving.code:
                raise
        join_threads()

    def function(self, arguments: list[Any]) -> Any:
        """The entry. A method belongs to a new object each time."""
        owner, _, name = self.entry.rpartition(".")
        if owner:
            return self.method(self.globals[owner], name, arguments)
        if not self.takes_self(self.globals[name]):
            return self.globals[name]
        methods = {key: value for key, value in self.globals.items() if self.takes_self(value)}
        return getattr(type("Solution", (), methods)(), name)

    def method(self, owner: Any, name: str, arguments: list[Any]) -> Any:
        """The first arguments go to a constructor that needs any."""
        init = vars(owner).get("__init__")
        needed = init.__code__.co_argcount - 1 - len(init.__defaults__ or ()) if isinstance(init, FunctionType) else 0
        if needed > 0 and isinstance(vars(owner).get(name), staticmethod):
            return getattr(owner, name)
        self.object = owner(*arguments[:needed])
        method = getattr(self.object, name)
        return method if needed == 0 else lambda *values: method(*values[needed:])

    def takes_self(self, value: Any) -> bool:
        """Whether it is a method that was pasted without its class."""
        if not isinstance(value, FunctionType):
            return False
        return value.__code__.co_filename == self.path and value.__code__.co_varnames[:1] == ("self",)

    def outcome_of(self, error: BaseException) -> dict[str, Any]:
        return outcome_of(error, self.path, self.text, self.never_set)


def join_threads() -> None:
    """Contest code often does its work in a thread of its own, to get a larger stack."""
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()


@functools.lru_cache(maxsize=1)
def _compiled(text: str, path: str, counts_steps: bool) -> CodeType:
    tree = ast.parse(text, path)
    if counts_steps:
        add_counting(tree)
    # It inherits this file's unevaluated annotations, so that `list[int]` runs on every version.
    return compile(tree, path, "exec")


def _forget_neighbours() -> None:
    """Their globals are made afresh too, when they are next imported."""
    folder = sys.path[0]
    for name, module in list(sys.modules.items()):
        if getattr(module, "__file__", None) == f"{folder}{os.sep}{name}.py":
            del sys.modules[name]
