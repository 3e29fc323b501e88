"""One store for everything drawn ahead, bounded in bytes and shared by all threads."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_OVERHEAD = 2000
"""About what an entry costs beyond its pixels: its key, image objects and row pointers."""


class Cache:
    """Forgets what was least recently used. What it hands out must never be changed."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._lock = Lock()

    def keep(self, weigh: Callable[[T], int]) -> Callable[[Callable[P, T]], Callable[P, T]]:
        """A decorator that remembers a function's results; `weigh` gives one's size in bytes."""

        def decorate(make: Callable[P, T]) -> Callable[P, T]:
            @wraps(make)
            def remembered(*args: P.args, **kwargs: P.kwargs) -> T:
                key = (make, args, *kwargs.items())
                with self._lock:
                    if entry := self._entries.get(key):
                        self._entries.move_to_end(key)
                        return cast(T, entry[0])
                made = make(*args, **kwargs)
                self._add(key, made, weigh(made) + _OVERHEAD)
                return made

            return remembered

        return decorate

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self.used = 0

    def _add(self, key: Hashable, value: object, weight: int) -> None:
        with self._lock:
            if key not in self._entries:
                self._entries[key] = (value, weight)
                self.used += weight
            while self.used > self.budget:
                self.used -= self._entries.popitem(last=False)[1][1]


CACHE = Cache(14_000_000)
