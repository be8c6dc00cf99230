"""What LeetCode gives a solution without being asked, and how it shows a result."""

from __future__ import annotations

import builtins
import functools
import importlib
import json
import sys
from collections.abc import Iterable
from types import ModuleType
from typing import Any

# Each is there by its name, and so is all that it exports. Of two things with one name, the later wins.
MODULES = "typing string re collections heapq bisect copy math random itertools functools operator io sys json".split()


class TreeNode:
    def __init__(self, val: Any = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class ListNode:
    def __init__(self, val: Any = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


@functools.lru_cache(maxsize=None)
def _supplied() -> dict[str, Any]:
    # Python 2 has the first, and 3.8 lacks the second.
    names: dict[str, Any] = {"xrange": range, "cache": functools.lru_cache(maxsize=None)}
    libraries = {library: importlib.import_module(library) for library in MODULES}
    for library in libraries.values():
        exported = getattr(library, "__all__", vars(library))
        names.update((key, getattr(library, key)) for key in exported if key[0] != "_" and not hasattr(builtins, key))
    return {**names, **libraries, "TreeNode": TreeNode, "ListNode": ListNode}


def module(name: str) -> ModuleType:
    """A module for the user's code to run in."""
    made = ModuleType(name)
    vars(made).update(_supplied())
    sys.modules.setdefault(name, made)
    return made


def as_json(result: Any) -> str:
    return json.dumps(result, ensure_ascii=False, separators=(",", ":"), default=_as_list, skipkeys=True)


def _as_list(value: Any) -> Any:
    """Nodes are known by their fields, since a file may declare its own."""
    if hasattr(value, "val") and hasattr(value, "left"):
        level_order = [value]
        for node in level_order:
            if node is not None:
                level_order += [node.left, node.right]
        while level_order[-1] is None:
            level_order.pop()
        return [None if node is None else node.val for node in level_order]
    if hasattr(value, "val") and hasattr(value, "next"):
        items = []
        while value is not None:
            items.append(value.val)
            value = value.next
        return items
    if isinstance(value, (set, frozenset)):
        # A set's own order changes from run to run.
        return sorted(value, key=as_json)
    return list(value) if isinstance(value, Iterable) else str(value)
