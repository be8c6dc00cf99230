"""The fields of the user's own objects, which the log has beside their variables."""

from __future__ import annotations

from typing import Any, Callable, Dict

from .values import in_brief

Variables = Dict[str, Any]


class Fields:
    def __init__(self, write: Callable[[str], None], shared: Variables, module: Variables) -> None:
        self.write = write
        self.shared = shared
        self.module = module
        # What the log last said of each variable that holds such an object, by the id of the variables it is among.
        self.written: dict[int, dict[str, str]] = {}

    def bound(self, variables: Variables, name: str) -> None:
        """The variable has a new value."""
        if self.written:
            self.written.get(id(variables), {}).pop(name, None)
        if type(variables[name]).__module__ in (self.module.get("__name__"), "tb_probe.leetcode"):
            self.written.setdefault(id(variables), {})[name] = ""
            self.compare_one(variables, name)

    def forget(self, variables: Variables) -> None:
        self.written.pop(id(variables), None)

    def compare(self, own: Variables, enclosing: Variables) -> None:
        """Writes those that have changed, of the objects that the running call can see."""
        for variables in (own, enclosing, self.shared):
            for name in self.written.get(id(variables), ()):
                if variables is not enclosing or name not in own:
                    self.compare_one(variables, name)

    def compare_one(self, variables: Variables, name: str) -> None:
        try:
            # Unlike `vars`, this runs no `__getattr__` of the user's.
            fields = object.__getattribute__(variables[name], "__dict__")
        except AttributeError:
            return
        text = ",".join(f"{in_brief(field)}:{in_brief(value)}" for field, value in fields.items())
        written = self.written[id(variables)]
        if text != written[name]:
            written[name] = text
            self.write(f"F {'G' if variables is self.shared else 'V'} {name} {{{text}}}\n")
