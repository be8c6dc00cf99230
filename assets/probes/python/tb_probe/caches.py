"""Logs the calls that `functools.cache` answers. They run no line of the user's, so the tracer never sees them."""

from __future__ import annotations

import functools
from typing import Any, Callable

from .tracer import Tracer
from .values import written


def log_cache_hits(tracer: Tracer) -> None:
    """`cache` and `lru_cache` both make their wrapper with this one function, however they were imported."""
    make_wrapper = vars(functools)["_lru_cache_wrapper"]

    def make_logging_wrapper(function: Any, *options: Any) -> Any:
        cached = make_wrapper(function, *options)
        code = getattr(function, "__code__", None)
        return _logging(cached, function, tracer) if code and code.co_filename == tracer.path else cached

    vars(functools)["_lru_cache_wrapper"] = make_logging_wrapper


def _logging(cached: Any, function: Any, tracer: Tracer) -> Callable[..., Any]:
    code = function.__code__
    parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]

    def call(*arguments: Any, **keywords: Any) -> Any:
        misses = cached.cache_info().misses
        result = cached(*arguments, **keywords)
        if cached.cache_info().misses == misses and tracer.stack and not tracer.leaving:
            given = {**dict(zip(parameters, arguments)), **keywords}
            values = tuple(given[name] for name in parameters if name in given and name != "self")
            tracer.write(f"M {code.co_name} {written(values)} {written(result)}\n")
        return result

    vars(call).update(cache_info=cached.cache_info, cache_clear=cached.cache_clear)
    return call
