"""The stores for what is drawn ahead, bounded in bytes and shared by all threads."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import wraps
from operator import itemgetter
from threading import Lock
from typing import Any, ParamSpec, TypeVar, cast

from cachetools import LRUCache

P = ParamSpec("P")
T = TypeVar("T")

_OVERHEAD = 2000
"""About what an entry costs beyond its pixels: its key, image objects and row pointers."""


class Cache:
    """Forgets what was least recently used. What it hands out must never be changed."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self._lock = Lock()
        self.clear()

    @property
    def used(self) -> float:
        return self._entries.currsize

    def keep(self, weigh: Callable[[T], int]) -> Callable[[Callable[P, T]], Callable[P, T]]:
        """A decorator that remembers a function's results; `weigh` gives one's size in bytes."""

        def decorate(make: Callable[P, T]) -> Callable[P, T]:
            @wraps(make)
            def remembered(*args: P.args, **kwargs: P.kwargs) -> T:
                key = (make, args, *kwargs.items())
                with self._lock:
                    if entry := self._entries.get(key):
                        return cast(T, entry[0])
                made = make(*args, **kwargs)
                with self._lock, suppress(ValueError):  # It outweighs the whole budget.
                    self._entries[key] = made, weigh(made) + _OVERHEAD
                return made

            return remembered

        return decorate

    def clear(self) -> None:
        self._entries: LRUCache[Hashable, tuple[Any, int]] = LRUCache(self.budget, itemgetter(1))


CACHE = Cache(10_000_000)
"""Cards and words, which any picture may use."""
STRIPS = Cache(18_000_000)
"""Each side's part of a table, kept from turn to turn. It holds those of about 600 tables."""
