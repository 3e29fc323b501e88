"""The hours of each day in which a person is left in peace. Moments are seconds since 1970."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from itertools import count, takewhile
from zoneinfo import ZoneInfo

MOST_HOURS = 12


@dataclass(frozen=True, slots=True)
class QuietHours:
    zone: str
    start: int = 22
    end: int = 8
    """Hours on that zone's clocks. An end before the start is on the next day."""

    @property
    def hours(self) -> int:
        return (self.end - self.start) % 24

    def spans(self, since: float) -> Iterator[tuple[float, float]]:
        """Each day's, without end, and cut so that none begins before `since`."""
        zone = ZoneInfo(self.zone)
        first = datetime.combine(datetime.fromtimestamp(since, zone), time(self.start), zone)
        for days in count(-1):
            begins = first + timedelta(days=days)
            ends = (begins + timedelta(hours=self.hours)).timestamp()
            if ends > since:
                yield max(begins.timestamp(), since), ends


def quiet_for(quiet: QuietHours | None, moment: float) -> float:
    """How much longer it stays quiet: 0 outside the hours."""
    if quiet is None:
        return 0
    begins, ends = next(quiet.spans(moment))
    return ends - moment if begins <= moment else 0


def waking_part(quiet: QuietHours | None, since: float, seconds: float) -> float:
    """How many of the next `seconds` are not quiet."""
    until = since + seconds
    spans = takewhile(lambda span: span[0] < until, quiet.spans(since) if quiet else ())
    return seconds - sum(min(ends, until) - begins for begins, ends in spans)


def stretched(quiet: QuietHours | None, since: float, waking: float) -> float:
    """How long it takes until so many seconds have passed that are not quiet."""
    for begins, ends in quiet.spans(since) if quiet else ():
        if begins > since + waking:
            break
        waking += ends - begins
    return waking
