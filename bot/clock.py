from discord.utils import utcnow


def wall_time() -> float:
    """Seconds since 1970, by the clock that discord.py (and so SimCord) uses."""
    return utcnow().timestamp()


class Clock:
    """Time as the tables feel it: it stands still while the bot is down.

    Each start resumes from the last reading that was stored, so downtime is charged to nobody.
    """

    def __init__(self) -> None:
        self._behind = 0.0

    def resume(self, reading: float) -> None:
        self._behind = wall_time() - reading

    def now(self) -> float:
        return wall_time() - self._behind
