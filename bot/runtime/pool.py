from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import inf
from time import monotonic
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Pool(Generic[K, V]):
    """One value per key, made on demand.

    The `size` most recently used are kept, and a new key drops those unused for `idle` seconds.
    Any other lives only while someone holds it, so a lock in a value is never replaced under the
    tasks that are waiting on it.
    """

    def __init__(self, make: Callable[[], V], size: int, idle: float = inf) -> None:
        self._make, self._size, self._idle = make, size, idle
        self._alive: WeakValueDictionary[K, V] = WeakValueDictionary()
        self._recent: OrderedDict[K, tuple[V, float]] = OrderedDict()
        """With when each was last used. A click asks dozens of times, too often for `TTLCache`."""

    def __getitem__(self, key: K) -> V:
        now, recent = monotonic(), self._recent
        if kept := recent.pop(key, None):
            recent[key] = kept[0], now
            return kept[0]
        value = self._alive.get(key)
        if value is None:
            value = self._alive[key] = self._make()
        recent[key] = value, now
        while recent and (len(recent) > self._size or now > self._first_to_lapse()):
            recent.popitem(last=False)
        return value

    def _first_to_lapse(self) -> float:
        return next(iter(self._recent.values()))[1] + self._idle
