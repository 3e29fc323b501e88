"""A time that comes round each day on one zone's clocks. Moments are seconds since 1970."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from functools import cache
from importlib.resources import files
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo


class DailyTime(NamedTuple):
    hour: float
    """14.5 is half past two, since some zones are a part of an hour from the rest."""
    zone: str

    def after(self, moment: float) -> int:
        """A time that the clocks skip comes an hour later; one they repeat, the first time."""
        return next(each for each in self.each_day(moment) if each > moment)

    def seen_from(self, zone: str, moment: float) -> "DailyTime":
        """The time on that zone's clocks when this one next comes."""
        if zone == self.zone:
            return self
        there = datetime.fromtimestamp(self.after(moment), ZoneInfo(zone))
        return DailyTime(there.hour + there.minute / 60, zone)

    def each_day(self, moment: float) -> Iterator[int]:
        """Without end, from the day before that moment's."""
        zone = ZoneInfo(self.zone)
        midnight = datetime.combine(datetime.fromtimestamp(moment, zone), time(), zone)
        for days in count(-1):
            yield int((midnight + timedelta(days=days, hours=self.hour)).timestamp())


def is_zone(name: str) -> bool:
    return name in _zones()


@cache
def _zones() -> set[str]:
    return set(files("tzdata").joinpath("zones").read_text(encoding="utf-8").split())
