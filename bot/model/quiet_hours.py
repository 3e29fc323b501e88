"""The hours of each day in which a person is left in peace. Moments are seconds since 1970."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from bot.model.daily_time import DailyTime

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
        evenings = DailyTime(self.start, self.zone).each_day(since)
        mornings = DailyTime(self.start + self.hours, self.zone).each_day(since)
        spans = zip(evenings, mornings, strict=True)
        return ((max(begins, since), ends) for begins, ends in spans if ends > since)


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
