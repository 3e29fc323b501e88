"""What has lately gone wrong with uploads, so that it is not met afresh at every click."""

import time
from math import inf

from cachetools import TTLCache

_LIMITED_FOR = 10 * 60
_SLOW_FOR = 60


class Uploads:
    def __init__(self) -> None:
        # The clock is looked up at each reading, since SimCord replaces it.
        self._limited: TTLCache[int, bool] = TTLCache(inf, _LIMITED_FOR, lambda: time.monotonic())
        self._slow_until = -inf

    def are_limited(self, channel_id: int) -> bool:
        return channel_id in self._limited

    def note_limited(self, channel_id: int) -> None:
        self._limited[channel_id] = True

    @property
    def are_slow(self) -> bool:
        """Whether one would probably not reach Discord within an interaction's three seconds."""
        return time.monotonic() < self._slow_until

    def note_slow(self) -> None:
        self._slow_until = time.monotonic() + _SLOW_FOR
