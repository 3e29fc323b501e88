"""What has lately gone wrong with uploads, so that it is not met afresh at every click."""

import time

_LIMITED_FOR = 10 * 60
_SLOW_FOR = 60


class Uploads:
    def __init__(self) -> None:
        self._limited_until: dict[int, float] = {}
        self._slow_until = float("-inf")

    def are_limited(self, channel_id: int) -> bool:
        return time.monotonic() < self._limited_until.get(channel_id, float("-inf"))

    def note_limited(self, channel_id: int) -> None:
        now = time.monotonic()
        still = {each: end for each, end in self._limited_until.items() if end > now}
        self._limited_until = still | {channel_id: now + _LIMITED_FOR}

    @property
    def are_slow(self) -> bool:
        """Whether one would probably not reach Discord within an interaction's three seconds."""
        return time.monotonic() < self._slow_until

    def note_slow(self) -> None:
        self._slow_until = time.monotonic() + _SLOW_FOR
