"""Turns what `sys.settrace` reports into the log's steps."""

from __future__ import annotations

import ast
import sys
from opcode import opname
from types import CodeType, FrameType, ModuleType
from typing import Any

from .fields import Fields
from .limits import MOST_DEPTH
from .log import Log
from .objects import Objects
from .statements import Statement, Statements
from .values import MUTABLE, written

# Flags of a code object. `inspect` has them too, but takes longer to import than all the rest.
FUNCTION = 0x1
VARARGS = 0x4
VARKEYWORDS = 0x8
NESTED = 0x10
GENERATOR = 0x20
UNBOUND = object()
# Most values are of these types, which have no fields.
PLAIN = frozenset((int, str, bool, list, tuple))
NOTHING_YET = Statement(0)


class Function:
    """What is the same in every call of one of the user's functions."""

    def __init__(self, code: CodeType, name: str, line: int) -> None:
        flags = code.co_flags
        count = code.co_argcount + code.co_kwonlyargcount + bool(flags & VARARGS) + bool(flags & VARKEYWORDS)
        self.code = code
        self.is_method = code.co_varnames[:count][:1] == ("self",)
        self.is_generator = bool(flags & GENERATOR)
        self.parameters = code.co_varnames[self.is_method : count]
        self.locals = dict.fromkeys(name for name in code.co_varnames + code.co_cellvars if name != "self")
        self.call = f"{'N' if flags & NESTED else 'C'} {line} {name}\n"
        self.resume = f"K {line} {name}\n"


class Scope:
    """One open call."""

    __slots__ = ("bound", "frame", "function", "raised", "statement")

    def __init__(self, frame: FrameType, function: Function) -> None:
        self.frame = frame
        self.function = function
        self.bound: dict[str, Any] = {}
        self.statement = NOTHING_YET
        self.raised = False


class Tracer:
    def __init__(self, path: str, tree: ast.Module, module: dict[str, Any], log: Log) -> None:
        self.path = path
        self.module = module
        self.log = log
        self.write = log.write
        self.statements = Statements(tree)
        self.objects = Objects(log.write)
        # By the id of the code. `None` for code that is not followed.
        self.functions: dict[int, Function | None] = {}
        self.codes_seen: list[CodeType] = []
        self.stack: list[Scope] = []
        # The records of frames that an exception or a yield has left, innermost first. They are written only when
        # another line runs. So a crash keeps its stack, and so does a generator that is resumed at once.
        self.leaving: list[tuple[Scope, str]] = []
        self.shared: dict[str, Any] = {}
        self.fields = Fields(log.write, self.shared, module)
        self.instance: Any = None
        self.follow = self.on_event

    def __enter__(self) -> None:
        sys.settrace(self.on_call)

    def __exit__(self, *_: object) -> None:
        sys.settrace(None)

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        function = self.functions.get(id(frame.f_code), UNBOUND)
        if function is UNBOUND:
            function = self.meet(frame.f_code)
        if not isinstance(function, Function):
            return None
        if self.leaving:
            if self.leaving[-1][0].frame is frame:
                self.leaving.pop()
                return self.follow
            self.leave()
        if self.stack and self.stack[-1].statement.has_effects:
            self.compare(self.stack[-1])
        if len(self.stack) >= MOST_DEPTH:
            self.log.end("limit depth")
        self.enter(Scope(frame, function))
        return self.follow

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            if self.leaving:
                self.leave()
            scope = self.stack[-1]
            last = scope.statement
            statement = self.statements[frame.f_lineno]
            if statement is not last or not last.revisited:
                if last.has_effects:
                    self.compare(scope)
                scope.statement = statement
                self.write(statement.record)
                if len(self.log.records) > self.log.batch:
                    self.log.flush()
        elif event == "return":
            self.on_return(self.stack[-1 - len(self.leaving)], argument)
        elif event == "exception":
            self.stack[-1 - len(self.leaving)].raised = True
        return self.follow

    def on_return(self, scope: Scope, value: Any) -> None:
        line = scope.statement.line or scope.frame.f_lineno
        stays = (scope.raised or scope.function.is_generator) and not _is_returning(scope.frame)
        if not stays and self.leaving:
            self.leave()
        if scope.statement.has_effects and not self.leaving:
            self.compare(scope)
        if not stays:
            self.write(f"R {line}\n" if value is None else f"R {line} {written(value)}\n")
            self.pop()
        elif scope.function.is_generator and (value is not None or not scope.raised):
            if not self.leaving:
                self.write(f"Y {written(value)}\n")
            self.leaving.append((scope, f"Z {line}\n"))
        else:
            self.leaving.append((scope, f"R {line}\n"))

    def meet(self, code: CodeType) -> Function | None:
        """Comprehensions, class bodies and lambdas without a name are part of the line that they stand in."""
        name: str | None = code.co_name
        if name == "<lambda>":
            name = self.statements.lambdas.get(code.co_firstlineno)
        elif name == "__annotate__":
            # From Python 3.14 on, a function of the compiler's making works out the annotations.
            name = None
        elif name != "<module>" and (code.co_name.startswith("<") or not code.co_flags & FUNCTION):
            name = None
        line = self.statements.definitions.get(code.co_firstlineno, code.co_firstlineno)
        function = Function(code, name, line) if name and code.co_filename == self.path else None
        # Kept alive, so that no other code gets its id.
        self.codes_seen.append(code)
        self.functions[id(code)] = function
        return function

    def enter(self, scope: Scope) -> None:
        function = scope.function
        values = scope.frame.f_locals
        resumed = function.is_generator and scope.frame.f_trace is not None
        self.write(function.resume if resumed else function.call)
        self.stack.append(scope)
        for name in function.locals if resumed else function.parameters:
            self.bind("V", scope.bound, name, values.get(name, UNBOUND))
        if len(self.stack) == 1:
            for name in self.statements.globals:
                self.bind("G", self.shared, name, self.module.get(name, UNBOUND))
        if function.is_method and values.get("self") is not self.instance:
            self.instance = values.get("self")
            self.compare_members()
        if resumed:
            scope.statement = self.statements[scope.frame.f_lineno]

    def leave(self) -> None:
        for _, record in self.leaving:
            self.write(record)
            self.pop()
        self.leaving.clear()

    def pop(self) -> None:
        bound = self.stack.pop().bound
        if self.fields.written:
            self.fields.forget(bound)
        for value in bound.values():
            if isinstance(value, MUTABLE):
                self.objects.release(value)

    def compare(self, scope: Scope) -> None:
        """Writes what the scope's statement has changed so far."""
        statement = scope.statement
        function = scope.function
        if statement.mutates:
            self.objects.compare()
            if statement.sets_attribute:
                self.compare_members()
            if self.fields.written:
                outermost = (outer for outer in reversed(self.stack) if not outer.function.code.co_flags & NESTED)
                self.fields.compare(scope.bound, next(outermost, scope).bound)
        for name in statement.names:
            if name in function.locals:
                self.bind("V", scope.bound, name, scope.frame.f_locals.get(name, UNBOUND))
            elif name in function.code.co_freevars:
                owner = next((outer for outer in reversed(self.stack) if name in outer.bound), scope)
                self.bind("V" if owner is scope else "W", owner.bound, name, scope.frame.f_locals.get(name, UNBOUND))
            else:
                self.bind("G", self.shared, name, self.module.get(name, UNBOUND))

    def compare_members(self) -> None:
        if self.instance is not None:
            members = {**vars(type(self.instance)), **getattr(self.instance, "__dict__", {})}
            for name, value in members.items():
                if not name.startswith("__") and not hasattr(value, "__get__"):
                    self.bind("G", self.shared, f"self.{name}", value)

    def bind(self, letter: str, bound: dict[str, Any], name: str, value: Any) -> None:
        old = bound.get(name, UNBOUND)
        if value is old:
            return
        if isinstance(value, MUTABLE):
            self.write(f"{letter} {name} @{self.objects.hold(value)}\n")
        elif value is not UNBOUND and not callable(value) and type(value) is not ModuleType:
            self.write(f"{letter} {name} {written(value)}\n")
        elif old is UNBOUND:
            return
        else:
            self.write(f"U {name}\n" if letter == "V" else f"{letter} {name} null\n")
            value = UNBOUND
        bound[name] = value
        if self.fields.written or type(value) not in PLAIN:
            self.fields.bound(bound, name)
        if isinstance(old, MUTABLE):
            self.objects.release(old)


def _is_returning(frame: FrameType) -> bool:
    """Python reports a return, a yield and an exception on its way out alike. The last instruction tells."""
    return opname[frame.f_code.co_code[frame.f_lasti]] in ("RETURN_VALUE", "RETURN_CONST")
