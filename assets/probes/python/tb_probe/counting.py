"""Counts the steps and calls of an untraced run, by adding statements to the syntax tree. No line moves.

A step is a call or a line, as in a trace. To keep that cheap, a function's or a loop's body is charged at its top for
all the statements that stand directly in it.
"""

from __future__ import annotations

import ast
import functools
from typing import Any

from .limits import Exceeded

UNLIMITED = 1 << 62
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.AsyncFor, ast.While)

# Statements are several times quicker than a call of ours would be.
IN_FUNCTION = "global tb_steps_left, tb_calls; tb_calls += 1; "
CHARGE = "tb_steps_left -= {steps}; tb_steps_left >= 0 or tb_out_of_steps()"


class Counter:
    """The counts are globals of the user's module."""

    def __init__(self, module: dict[str, Any]) -> None:
        self.module = module
        self.allowed = UNLIMITED
        module.update(tb_out_of_steps=self.out_of_steps, tb_step=self.step, tb_lambda_call=self.lambda_call)
        self.start(UNLIMITED)

    def start(self, allowed: int) -> None:
        self.allowed = allowed
        self.module.update(tb_steps_left=allowed, tb_calls=0)

    def steps(self) -> int:
        return self.allowed - int(self.module["tb_steps_left"])

    def calls(self) -> int:
        return int(self.module["tb_calls"])

    def out_of_steps(self) -> None:
        raise Exceeded("steps")

    def step(self) -> bool:
        """For a place where only an expression can stand. It is always true."""
        self.module["tb_steps_left"] -= 1
        if self.module["tb_steps_left"] < 0:
            self.out_of_steps()
        return True

    def lambda_call(self) -> bool:
        self.module["tb_calls"] += 1
        return self.step()


def add_counting(tree: ast.Module) -> None:
    # Listed first, so that what is added is not visited.
    for node in list(ast.walk(tree)):
        if isinstance(node, FUNCTIONS):
            after_docstring = 0 if ast.get_docstring(node, clean=False) is None else 1
            node.body[after_docstring:after_docstring] = _charge(len(node.body) + 1, node.lineno, is_call=True)
        elif isinstance(node, LOOPS):
            node.body[:0] = _charge(len(node.body) + 1, node.lineno, is_call=False)
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _call("tb_step", node.target))
        elif isinstance(node, ast.Lambda):
            both = ast.BoolOp(ast.And(), [_call("tb_lambda_call", node), node.body])
            node.body = ast.copy_location(both, node)


@functools.lru_cache(maxsize=None)
def _charge(steps: int, line: int, is_call: bool) -> list[ast.stmt]:
    """A loop needs no `global`, since its function has one."""
    code = (IN_FUNCTION if is_call else "") + CHARGE.format(steps=steps)
    return ast.parse("\n" * (line - 1) + code).body


def _call(name: str, place: ast.AST) -> ast.expr:
    function = ast.copy_location(ast.Name(name, ast.Load()), place)
    return ast.copy_location(ast.Call(function, [], []), place)
