"""The lists, sets and dicts that have a name, and what changes in them.

Each is compared with a copy, because `==` runs in C and is far quicker than writing the value out.
"""

from __future__ import annotations

from typing import Any, Callable

from .values import CONTAINERS, LEFT_OUT, MOST_ITEMS, snapshot, written

# A list that has collected this many strings or containers is compared by its end alone.
LONG = 32
MOST_SINGLE_CHANGES = 4


class Watched:
    __slots__ = ("copy", "holders", "is_long", "length", "names", "number", "value")

    def __init__(self, number: int, value: Any) -> None:
        self.number = number
        self.value = value
        self.copy: Any = None
        self.length = 0
        self.is_long = False
        self.names = 0
        # The lists that have this very object as an item, and where.
        self.holders: list[tuple[Watched, int]] = []


class Objects:
    def __init__(self, write: Callable[[str], None]) -> None:
        self.write = write
        self.live: dict[int, Watched] = {}
        self.count = 0

    def hold(self, value: Any) -> int:
        """One more name is bound to the value. Returns its number in the log."""
        watched = self.live.get(id(value))
        if watched is None:
            self.count += 1
            watched = self.live[id(value)] = Watched(self.count, value)
            self.write_whole(watched)
        watched.names += 1
        return watched.number

    def release(self, value: Any) -> None:
        watched = self.live[id(value)]
        watched.names -= 1
        if watched.names == 0:
            del self.live[id(value)]
            for holder, index in watched.holders:
                if index < len(holder.copy) and holder.copy[index] is value:
                    holder.copy[index] = snapshot(value)

    def compare(self) -> None:
        for watched in self.live.values():
            try:
                if watched.is_long:
                    self.compare_long(watched)
                elif watched.value != watched.copy:
                    self.write_change(watched)
            except Exception:
                # Some items refuse to be compared, as arrays do. That is no fault of the program's.
                self.write_whole(watched)

    def compare_long(self, watched: Watched) -> None:
        value = watched.value
        copy = watched.copy
        if not isinstance(value, list):
            if len(value) <= MOST_ITEMS:
                self.write_whole(watched)
            elif len(value) != watched.length:
                watched.length = len(value)
                self.write(f"- {watched.number} {len(value)}\n")
            return
        last = min(len(value), len(copy)) - 1
        # A list that was long from the start is a table, and may change anywhere in the part that is shown.
        table_changed = watched.length > MOST_ITEMS and value[:MOST_ITEMS] != copy[:MOST_ITEMS]
        if table_changed and len(value) == len(copy):
            self.write_items(watched)
        elif table_changed or last < 0 or value[last] != copy[last]:
            self.write_whole(watched)
        elif len(value) != len(copy):
            self.write_end(watched)

    def write_change(self, watched: Watched) -> None:
        value = watched.value
        copy = watched.copy
        if not isinstance(value, list):
            self.write_whole(watched)
        elif len(value) == len(copy):
            self.write_items(watched)
        elif value[: len(copy)] == copy[: len(value)]:
            self.write_end(watched)
        else:
            self.write_whole(watched)

    def write_whole(self, watched: Watched) -> None:
        value = watched.value
        watched.length = len(value)
        watched.is_long = len(value) > MOST_ITEMS
        watched.copy = snapshot(value) if isinstance(value, list) or not watched.is_long else None
        if isinstance(value, list) and not watched.is_long and any(id(item) in self.live for item in value):
            text = "[" + ",".join([self.item(watched, index) for index in range(len(value))]) + "]"
        else:
            text = written(value)
        self.write(f"O {watched.number} {text}\n")

    def write_end(self, watched: Watched) -> None:
        value = watched.value
        copy = watched.copy
        if len(value) < len(copy):
            del copy[len(value) :]
            self.write(f"- {watched.number} {len(value)}\n")
        for index in range(len(copy), len(value)):
            copy.append(None)
            self.write(f"+ {watched.number} {self.item(watched, index)}\n")
        if len(value) > MOST_ITEMS or (len(value) > LONG and isinstance(value[-1], (str, *CONTAINERS))):
            watched.is_long = True

    def write_items(self, watched: Watched) -> None:
        changed = _differences(watched.value, watched.copy)
        if len(changed) > MOST_SINGLE_CHANGES:
            self.write_whole(watched)
            return
        for index in changed:
            row = watched.value[index]
            old = watched.copy[index]
            is_row = isinstance(row, list) and isinstance(old, list) and len(row) == len(old)
            cells = _differences(row, old) if is_row and id(row) not in self.live else []
            if len(cells) == 1:
                old[cells[0]] = snapshot(row[cells[0]])
                self.write(f"S {watched.number} {index},{cells[0]} {written(row[cells[0]])}\n")
            else:
                self.write(f"S {watched.number} {index} {self.item(watched, index)}\n")

    def item(self, holder: Watched, index: int) -> str:
        """Brings the copy of one item up to date, and writes it: by its number, if it has a name of its own."""
        value = holder.value[index]
        named = self.live.get(id(value))
        if named is None:
            holder.copy[index] = snapshot(value)
            return written(value)
        holder.copy[index] = value
        if named is holder:
            return LEFT_OUT
        named.holders.append((holder, index))
        return f"@{named.number}"


def _differences(new: list[Any], old: list[Any]) -> list[int]:
    return [index for index, (a, b) in zip(range(MOST_ITEMS), zip(new, old)) if a is not b and a != b]
