"""Values as the log writes them, and copies to compare them with. Neither runs any of the user's code."""

from __future__ import annotations

import json
from collections import deque
from itertools import islice
from typing import Any, Callable

MOST_ITEMS = 1000
# With the items of all the containers inside it. Without this, a list that holds itself would never end.
MOST_ITEMS_IN_ALL = 50_000
DEEPEST_NESTING = 8
BRIEF_NESTING = 2
BRIEF_ITEMS = 64
LEFT_OUT = '?"..."'
MUTABLE = (list, set, dict, deque)
CONTAINERS = (*MUTABLE, tuple, frozenset)

quoted: Callable[[str], str] = json.encoder.encode_basestring


def written(value: Any) -> str:
    kind = type(value)
    if kind is int and -(1 << 256) < value < 1 << 256:
        return str(value)
    if kind is str:
        return quoted(value if len(value) <= MOST_ITEMS else value[:MOST_ITEMS] + "...")
    if kind is bool:
        return "true" if value else "false"
    if value is None:
        return "null"
    if isinstance(value, CONTAINERS):
        return _container(value, DEEPEST_NESTING, MOST_ITEMS_IN_ALL)
    return "?" + quoted(_described(value))


def in_brief(value: Any) -> str:
    """A large container is left out."""
    return _container(value, BRIEF_NESTING, BRIEF_ITEMS)


def _container(value: Any, levels: int, room: int) -> str:
    if not isinstance(value, CONTAINERS):
        return written(value)
    shown = min(len(value), MOST_ITEMS)
    if levels == 0 or room < shown:
        return LEFT_OUT
    share = room // max(shown, 1)
    if isinstance(value, dict):
        pairs = islice(value.items(), shown)
        items = [f"{_container(key, levels - 1, share)}:{_container(item, levels - 1, share)}" for key, item in pairs]
    else:
        items = [_container(item, levels - 1, share) for item in islice(value, shown)]
    if isinstance(value, (set, frozenset)):
        items.sort(key=lambda item: (len(item), item))
    if len(value) > shown:
        items.append(f"..{len(value) - shown}")
    inside = ",".join(items)
    if isinstance(value, (set, frozenset)):
        return f"{{{inside or ','}}}"
    if isinstance(value, dict):
        return f"{{{inside}}}"
    return f"({inside})" if isinstance(value, tuple) else f"[{inside}]"


def _described(value: Any) -> str:
    kind = type(value)
    if kind in (float, complex, range, bytes):
        return repr(value)[:MOST_ITEMS]
    if kind is int:
        return f"an int of {value.bit_length()} bits"
    val = getattr(value, "__dict__", {}).get("val")
    return f"{kind.__name__}({val!r})" if type(val) in (int, str) else kind.__name__


def snapshot(value: Any, levels: int = DEEPEST_NESTING, room: int = MOST_ITEMS_IN_ALL) -> Any:
    """Equal to the value until that changes. What lies too deep to be shown is shared, not copied."""
    if not isinstance(value, CONTAINERS) or levels == 0 or room < min(len(value), MOST_ITEMS):
        return value
    if isinstance(value, (set, frozenset)):
        return set(value)
    share = room // max(min(len(value), MOST_ITEMS), 1)
    if isinstance(value, dict):
        return {key: snapshot(item, levels - 1, share) for key, item in value.items()}
    items = [snapshot(item, levels - 1, share) if isinstance(item, CONTAINERS) else item for item in value]
    return items if isinstance(value, list) else tuple(items) if isinstance(value, tuple) else deque(items)
