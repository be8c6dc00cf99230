"""The names that code for Python 2 counts on. src/languages/python/version_2.rs translates the rest."""

from __future__ import annotations

import ast
import fractions
import itertools
import math
import string
import sys
from typing import Any


class Divisor:
    """Divides a whole number by another with no fraction."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __rtruediv__(self, dividend: Any) -> Any:
        are_whole = isinstance(dividend, int) and isinstance(self.value, int)
        return dividend // self.value if are_whole else dividend / self.value


def supplied_names() -> dict[str, Any]:
    iterators = {"izip": zip, "imap": map, "ifilter": filter, "izip_longest": itertools.zip_longest}
    vars(itertools).update(iterators)
    vars(fractions).update(gcd=math.gcd)
    vars(sys).update(maxint=sys.maxsize)
    vars(string).update(lowercase=string.ascii_lowercase, uppercase=string.ascii_uppercase)
    return {
        **iterators,
        "tb_divisor": Divisor,
        "tb_list": list,
        "xrange": range,
        "raw_input": input,
        "input": lambda prompt="": ast.literal_eval(input(prompt).strip()),
        "unichr": chr,
        "long": int,
        "unicode": str,
        "basestring": str,
        "cmp": lambda one, other: (one > other) - (one < other),
    }
