"""Which deal belongs to which day, and when each day ends."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.clock import wall_time

FIRST_DAY = date(2025, 1, 1)
"""Deal 1, on every bot. Numbers are stored and are in buttons, so this never changes."""

GRACE = 3 * 60 * 60
"""A try begun on its day may be finished for this long after the day ends."""


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def date_of(number: int) -> date:
    return FIRST_DAY + timedelta(days=number - 1)


def spelled(day: date) -> str:
    """As in "Thursday 24 December 2026"."""
    return f"{day:%A} {day.day} {day:%B %Y}"


@dataclass(frozen=True)
class Calendar:
    zone: ZoneInfo

    def today(self) -> int:
        return self._at(wall_time())

    def ends(self, number: int) -> int:
        """The moment the next deal comes out. A day with a clock change is not 24 hours."""
        return int(datetime.combine(date_of(number + 1), time(), self.zone).timestamp())

    def closes(self, number: int) -> int:
        """The moment from which the deal is over for everyone."""
        return self.ends(number) + GRACE

    def last_closed(self) -> int:
        return self._at(wall_time() - GRACE) - 1

    def is_closed(self, number: int) -> bool:
        return number <= self.last_closed()

    def _at(self, moment: float) -> int:
        return number_of(datetime.fromtimestamp(moment, self.zone).date())
