from collections.abc import Callable, Hashable
from math import inf
from time import monotonic
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class KeyedCache(Generic[K, V]):
    """One value per key, made on demand.

    The `size` most recently used are kept, until they go unused for `idle` seconds. Any other
    lives only while someone holds it, so a lock in a value is never replaced under the tasks that
    are waiting on it.
    """

    def __init__(self, make: Callable[[], V], size: int, idle: float = inf) -> None:
        self._make = make
        self._alive: WeakValueDictionary[K, V] = WeakValueDictionary()
        self._recent: TTLCache[K, V] = TTLCache(size, idle, monotonic)

    def __getitem__(self, key: K) -> V:
        value = self._alive.get(key)
        if value is None:
            value = self._alive[key] = self._make()
        if self._recent.maxsize:
            self._recent[key] = value
        return value
