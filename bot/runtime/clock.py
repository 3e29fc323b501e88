import math
import time
from contextvars import copy_context

from discord.utils import utcnow


def wall_time() -> float:
    """Seconds since 1970, by the clock that discord.py (and so SimCord) uses."""
    return utcnow().timestamp()


class Clock:
    """Time as the tables feel it: it stands still while the bot is down, and cannot be set.

    Each start resumes from the last reading that was stored, so downtime is charged to nobody.
    """

    def __init__(self) -> None:
        self.resume(wall_time())

    def resume(self, reading: float) -> None:
        # SimCord's `time.monotonic` depends on who asks, and the demo asks from outside the bot.
        self._context = copy_context()
        self._offset = reading - time.monotonic()
        self._last = reading

    def now(self) -> float:
        """No two readings are equal, so they tell which of two things happened last."""
        reading = self._context.run(time.monotonic) + self._offset
        self._last = max(reading, math.nextafter(self._last, math.inf))
        return self._last
