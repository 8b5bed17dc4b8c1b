"""functools.cache and lru_cache for a program's own functions.

The library's are written in C. Each call through them takes room on the browser's stack, which ends some 300 calls
deep, and a call that the cache answers cannot be seen.
"""

import functools
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any

from .job import FILE_NAME

type Function = Callable[..., Any]

SET_LIMIT = sys.setrecursionlimit
LIBRARY_WRAPPER: Function = vars(functools)["_lru_cache_wrapper"]
MAKE_KEY: Callable[[tuple[Any, ...], dict[str, Any], bool], Hashable] = vars(functools)["_make_key"]


class Caches:
    def __init__(self) -> None:
        # Each takes one frame more than at home, so the recursion limit is higher by as many.
        self.open_calls = 0
        self.on_hit: Callable[[Function, tuple[Any, ...], dict[str, Any], Any], None] | None = None

    def wrap(self, function: Function, size: int | None, typed: bool, info: Function) -> Function:
        if getattr(getattr(function, "__code__", None), "co_filename", None) != FILE_NAME:
            return LIBRARY_WRAPPER(function, size, typed, info)
        known: OrderedDict[Hashable, Any] = OrderedDict()
        hits = misses = 0

        def cached(*given: Any, **named: Any) -> Any:
            nonlocal hits, misses
            key = MAKE_KEY(given, named, typed)
            if key in known:
                hits += 1
                known.move_to_end(key)
                if self.on_hit:
                    self.on_hit(function, given, named, known[key])
                return known[key]
            misses += 1
            SET_LIMIT(sys.getrecursionlimit() + 1)
            self.open_calls += 1
            try:
                result = known[key] = function(*given, **named)
            finally:
                self.open_calls -= 1
                SET_LIMIT(sys.getrecursionlimit() - 1)
            if size is not None and len(known) > size:
                known.popitem(last=False)
            return result

        def clear() -> None:
            nonlocal hits, misses
            known.clear()
            hits = misses = 0

        vars(cached).update(cache_clear=clear, cache_info=lambda: info(hits, misses, size, len(known)))
        return cached


caches = Caches()
functools.__dict__.update(_lru_cache_wrapper=caches.wrap)
