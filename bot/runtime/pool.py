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

    The `size` most recently used are kept, until they have gone unused for `idle` seconds. Any
    other lives only while someone holds it, so a lock in a value is never replaced under the tasks
    that are waiting on it.
    """

    def __init__(self, make: Callable[[], V], size: int, idle: float = inf) -> None:
        self._make = make
        self._size = size
        self._idle = idle
        self._alive: WeakValueDictionary[K, V] = WeakValueDictionary()
        self._recent: OrderedDict[K, tuple[V, float]] = OrderedDict()

    def __getitem__(self, key: K) -> V:
        value = self._alive.get(key)
        if value is None:
            value = self._alive[key] = self._make()
        now = monotonic()
        self._recent[key] = value, now
        self._recent.move_to_end(key)
        while len(self._recent) > self._size or self._oldest_use() < now - self._idle:
            self._recent.popitem(last=False)
        return value

    def _oldest_use(self) -> float:
        return next((used for _, used in self._recent.values()), inf)
