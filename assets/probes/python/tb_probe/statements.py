"""What each line of the source can change. Most can change nothing, and after those nothing need be compared."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Dict, Optional

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
# Built-in functions that leave their arguments as they are.
HARMLESS = set(
    "abs all any bool chr divmod enumerate float int len list max min ord print range reversed set sorted str sum "
    "tuple xrange zip".split()
)


class Statement:
    """A simple statement, or the head of a compound one. Several on one line count as one."""

    __slots__ = ("has_effects", "line", "mutates", "names", "record", "revisited", "sets_attribute")

    def __init__(self, line: int) -> None:
        self.line = line
        self.record = f"L {line}\n"
        # The variables that it may assign or delete.
        self.names: list[str] = []
        self.mutates = False
        self.sets_attribute = False
        self.has_effects = False
        # Python reports its lines again and again while it runs once: it has several, or a comprehension.
        self.revisited = False


class Statements(Dict[Optional[int], Statement]):
    """The statement that each line belongs to."""

    def __init__(self, tree: ast.Module) -> None:
        super().__init__()
        self.own_functions = {node.name for node in ast.walk(tree) if isinstance(node, FUNCTIONS)}
        # A lambda counts as a function only if it is given a name.
        self.lambdas: dict[int, str] = {}
        # From the first line of a function, which may be a decorator's, to the line of its `def`.
        self.definitions: dict[int, int] = {}
        for node in ast.walk(tree):
            if _is_statement(node):
                self.add(node)
            if isinstance(node, FUNCTIONS) and node.decorator_list:
                self.definitions[node.decorator_list[0].lineno] = node.lineno
        self.globals = [name for node in tree.body for name in self[node.lineno].names]

    def __missing__(self, line: int | None) -> Statement:
        statement = self[line] = Statement(line or 0)
        return statement

    def add(self, node: ast.AST) -> None:
        parts = list(_head(node))
        lines = [line for part in parts for line in _lines(part)]
        # Not `min(lines)`, which may be a decorator's.
        statement = self[getattr(node, "lineno", min(lines))]
        for line in range(min(lines), max(lines) + 1):
            self[line] = statement
        statement.revisited |= max(lines) > min(lines) or any(isinstance(part, COMPREHENSIONS) for part in parts)
        loops = [part.target for part in parts if isinstance(part, ast.comprehension)]
        private = {name for target in loops for name in ast.walk(target)}
        for part in parts:
            if part not in private:
                self.note(statement, part)
        statement.has_effects = statement.mutates or bool(statement.names)

    def note(self, statement: Statement, part: ast.AST) -> None:
        if isinstance(part, ast.Name) and not isinstance(part.ctx, ast.Load):
            statement.names.append(part.id)
        elif isinstance(part, (ast.Subscript, ast.Attribute)) and not isinstance(part.ctx, ast.Load):
            statement.mutates = True
            statement.sets_attribute |= isinstance(part, ast.Attribute)
        elif isinstance(part, ast.AugAssign) or (isinstance(part, ast.Call) and not self.is_harmless(part.func)):
            statement.mutates = True
        elif isinstance(part, ast.Assign) and isinstance(part.value, ast.Lambda):
            if isinstance(part.targets[0], ast.Name):
                self.lambdas[part.value.lineno] = part.targets[0].id
        elif type(part).__name__ in ("MatchAs", "MatchStar") and vars(part)["name"]:
            statement.names.append(vars(part)["name"])

    def is_harmless(self, function: ast.expr) -> bool:
        """The user's own functions are: what they change is seen at their own lines."""
        if isinstance(function, ast.Attribute):
            on_self = isinstance(function.value, ast.Name) and function.value.id == "self"
            return on_self and function.attr in self.own_functions
        return isinstance(function, ast.Name) and (function.id in HARMLESS or function.id in self.own_functions)


def _is_statement(node: ast.AST) -> bool:
    return isinstance(node, (ast.stmt, ast.ExceptHandler)) or type(node).__name__ == "match_case"


def _head(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all that is in it, but for the statements of its body."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not _is_statement(child):
            yield from _head(child)


def _lines(part: ast.AST) -> list[int]:
    ends = ["lineno", "end_lineno"] if isinstance(part, ast.expr) else ["lineno"]
    return [getattr(part, end) for end in ends if hasattr(part, end)]
