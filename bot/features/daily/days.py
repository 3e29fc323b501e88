"""Which deal belongs to which day, and when each day ends.

The day never goes backwards. If the clock ran over two days ahead and someone opened a deal, that
deal stays until its date is over, unless an earlier backup is restored.
"""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from bot.runtime.clock import wall_time

FIRST_DAY = date(2025, 1, 1)
"""Deal 1, on every bot. Numbers are stored and are in buttons, so this never changes."""

GRACE = 3 * 60 * 60
"""A try begun on its day may be finished for this long after the day ends."""

_SHORTEST_DAY = 12 * 60 * 60
"""So that moving the time zone east skips no deal, which would end every streak."""


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def date_of(number: int) -> date:
    return FIRST_DAY + timedelta(days=number - 1)


def spelled(day: date) -> str:
    """As in "Thursday 24 December 2026"."""
    return f"{day:%A} {day.day} {day:%B %Y}"


class Reached(BaseModel):
    """How far the days have got. This is the stored shape."""

    day: int = 0
    closed: int = 0
    ends: dict[int, int] = {}
    """When that day and the one before it end, as players have been told."""


@dataclass
class Calendar:
    """Whatever the clock or the zone does, a day keeps the end it began with and never returns."""

    zone: ZoneInfo
    reached: Reached = field(default_factory=Reached)

    def today(self) -> int:
        return self._moved_on().day

    def by_the_clock(self) -> int:
        """The deal of the date in the zone. After a change of zone it can be two days out."""
        return number_of(datetime.fromtimestamp(wall_time(), self.zone).date())

    def ends(self, number: int) -> int:
        """The moment the next deal comes out. A day with a clock change is not 24 hours."""
        day, told = self.reached.day, self.reached.ends
        midnight = int(datetime.combine(date_of(number + 1), time(), self.zone).timestamp())
        if number > day and day in told:
            return max(midnight, told[day] + (number - day) * _SHORTEST_DAY)
        return told.get(number, midnight)

    def closes(self, number: int) -> int:
        """The moment from which the deal is over for everyone."""
        return self.ends(number) + GRACE

    def last_closed(self) -> int:
        return self._moved_on().closed

    def is_closed(self, number: int) -> bool:
        return number <= self.last_closed()

    def _moved_on(self) -> Reached:
        now, reached = wall_time(), self.reached
        day = max(reached.day, self.by_the_clock() - 2)
        while now >= self.ends(day):
            day += 1
        reached.day, reached.ends = day, {each: self.ends(each) for each in (day - 1, day)}
        reached.closed = max(reached.closed, day - 1 if now >= self.closes(day - 1) else day - 2)
        return reached
