"""What LeetCode gives a solution without being asked."""

from __future__ import annotations

import builtins
import functools
import importlib
import itertools
import os
import re
import sys
from collections.abc import Iterable, Iterator
from types import ModuleType
from typing import Any

# Each is there by its name, and so is all that it exports. Of two things with one name, the later wins.
MODULES = "typing string re collections heapq bisect copy math random itertools functools operator io sys json".split()
# These are slow to import, so each is supplied only to a file that has its name, or one of these names of its own.
RARE_MODULES = {
    "array": [],
    "datetime": ["date", "timedelta"],
    "decimal": ["Decimal"],
    "fractions": ["Fraction"],
    "sortedcontainers": ["SortedDict", "SortedList", "SortedSet"],
    "statistics": ["mean", "median"],
    "time": [],
}
# leetgo's files import this, and use it only when they are run as a program.
LEETGO = "leetgo_py"


class TreeNode:
    def __init__(self, val: Any = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class ListNode:
    def __init__(self, val: Any = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


def pairwise(items: Iterable[Any]) -> Iterator[tuple[Any, Any]]:
    firsts, seconds = itertools.tee(items)
    next(seconds, None)
    return zip(firsts, seconds)


def batched(items: Iterable[Any], n: int) -> Iterator[tuple[Any, ...]]:
    rest = iter(items)
    while batch := tuple(itertools.islice(rest, n)):
        yield batch


def supplied_names(text: str, folder: str) -> dict[str, Any]:
    """The globals with which a file of this text, in this folder, starts."""
    # LeetCode's Python is newer than many a learner's.
    vars(itertools).setdefault("pairwise", pairwise)
    vars(itertools).setdefault("batched", batched)
    vars(functools).setdefault("cache", functools.lru_cache(maxsize=None))
    names: dict[str, Any] = {"cache": vars(functools)["cache"]}
    libraries = {library: importlib.import_module(library) for library in MODULES}
    for library in libraries.values():
        for name in getattr(library, "__all__", vars(library)):
            if not name.startswith("_") and not hasattr(builtins, name):
                names[name] = getattr(library, name)
    names.update(libraries, TreeNode=TreeNode, ListNode=ListNode)
    names.update(_rare_names(set(re.findall(r"\w+", text)), folder))
    return names


def _rare_names(words: set[str], folder: str) -> dict[str, Any]:
    names: dict[str, Any] = {}
    for module, exports in RARE_MODULES.items():
        is_wanted = not words.isdisjoint([module, *exports])
        is_users_own = os.path.exists(os.path.join(folder, f"{module}.py"))
        if not is_wanted or is_users_own:
            continue
        try:
            names[module] = importlib.import_module(module)
        except ImportError:
            continue
        names.update({name: getattr(names[module], name) for name in exports})
    return names


def stand_in_for_leetgo() -> None:
    stand_in = ModuleType(LEETGO)
    vars(stand_in).update(TreeNode=TreeNode, ListNode=ListNode)
    sys.modules[LEETGO] = stand_in
