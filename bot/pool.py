from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Pool(Generic[K, V]):
    """One value per key, made on demand.

    The `size` most recently used are kept. Any other lives only while someone holds it, so a lock
    in a value is never replaced under the tasks that are waiting on it.
    """

    def __init__(self, make: Callable[[], V], size: int) -> None:
        self._make = make
        self._size = size
        self._alive: WeakValueDictionary[K, V] = WeakValueDictionary()
        self._recent: OrderedDict[K, V] = OrderedDict()

    def __getitem__(self, key: K) -> V:
        value = self._alive.get(key)
        if value is None:
            value = self._alive[key] = self._make()
        self._recent[key] = value
        self._recent.move_to_end(key)
        if len(self._recent) > self._size:
            self._recent.popitem(last=False)
        return value

    def release(self, key: K) -> None:
        """Keep this value no longer than it is in use."""
        self._recent.pop(key, None)
