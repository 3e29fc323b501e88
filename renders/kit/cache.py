"""What is kept from one picture for the next. All threads share it, and must never change it."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


class Cache:
    """Some functions' remembered results, which can be forgotten together."""

    def __init__(self) -> None:
        self._clears: list[Callable[[], None]] = []

    def keep(self, most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
        """A decorator that remembers so many results, the most recently used."""

        def decorate(make: Callable[P, T]) -> Callable[P, T]:
            remembered = lru_cache(most)(make)
            self._clears.append(remembered.cache_clear)
            return cast(Callable[P, T], remembered)

        return decorate

    def clear(self) -> None:
        for clear in self._clears:
            clear()


CACHE = Cache()
"""Cards and words, which any picture may use."""
STRIPS = Cache()
"""The parts of each table's latest picture."""
