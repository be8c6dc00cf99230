"""A call's result, as LeetCode shows it."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from typing import Any

from . import nodes


def result_of(function: Any, arguments: list[Any]) -> Any:
    """What the call returns, or the list that it fills in if it returns nothing."""
    first_list = next(
        (argument for argument in arguments if isinstance(argument, list) or nodes.is_node(argument)), None
    )
    before = as_json(first_list)
    result = function(*arguments)
    if isinstance(result, Iterator):
        return list(result)
    if result is not None:
        return result
    is_declared_void = getattr(function, "__annotations__", {}).get("return") == "None"
    return first_list if is_declared_void or _has_changed(first_list, before) else None


def _has_changed(argument: Any, before: str) -> bool:
    try:
        return as_json(argument) != before
    except ValueError:
        # It has come to hold itself.
        return True


def as_json(result: Any) -> str:
    return json.dumps(result, ensure_ascii=False, separators=(",", ":"), default=_as_list, skipkeys=True)


def arguments_as_json(arguments: list[Any]) -> str:
    """A search may leave marks in its input that JSON cannot hold, such as `inf`. That must not fail the call."""
    try:
        return json.dumps(arguments, default=_as_list, allow_nan=False)
    except (ValueError, TypeError):
        return json.dumps([None] * len(arguments))


def _as_list(value: Any) -> Any:
    if nodes.is_node(value):
        return nodes.as_list(value)
    if isinstance(value, (set, frozenset)):
        # A set's own order changes from run to run.
        return sorted(value, key=as_json)
    return list(value) if isinstance(value, Iterable) else str(value)
