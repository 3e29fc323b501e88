"""The zones that a person may mean by a place, a zone's name, an offset or the time there."""

import re
from collections.abc import Iterable, Sequence
from datetime import timedelta
from threading import Lock
from typing import NamedTuple

from bot.features.settings import zones
from bot.features.settings.gazetteer import Gazetteer, Kind, Location, words
from bot.model.daily_time import is_zone

_CLOCK = re.compile(r"(\d{1,2})(?:[:. h]?(\d\d))? ?(?:([ap])\.? ?m?\.?)?")
_OFFSET = re.compile(
    r"(?:\b(?:utc|gmt) ?|(?<![\w/+-]))([+-]) ?(\d{1,2})(?::?([0-5]\d)|(\.5|\.75)|\.(00|30|45))?"
    r"(?![\d:]|\.\d) ?(?:h(?:ou)?rs?\b|h\b)? ?(?:utc|gmt)?"
)
_LEAD_IN = re.compile(r"^(?:(?:i|i['’]?m|we|we['’]re|am|are|live|based) )*(?:in|near|from|on) ")
_CLOCKS_DIFFER = 7
"""Minutes by which a typed time may be off."""
_DAY = 24 * 60
_MOST_FOR_AN_OFFSET = 5


class Match(NamedTuple):
    zone: str
    where: str
    """The place that was understood, or "" for a zone that belongs to none."""


class ZoneSearch:
    def __init__(self) -> None:
        self._gazetteer: Gazetteer | None = None
        self._loading = Lock()

    def find(self, typed: str, moment: float) -> list[Match]:
        """One match for each way of keeping time, the likeliest first. Call it in a thread."""
        with self._loading:
            known = self._gazetteer = self._gazetteer or Gazetteer(moment)
        text = _LEAD_IN.sub("", re.sub("[−–—]", "-", typed.strip().lower()))
        if clock := _CLOCK.fullmatch(text):
            found = _showing(known, int(clock[1]), int(clock[2] or 0), clock[3], moment)
        elif is_zone(fixed := text.replace("etc/gmt", "Etc/GMT")) and "/" in fixed:
            found = [known.zone(fixed)]
        elif offset := _OFFSET.search(text):
            named = _named(known, words(_OFFSET.sub(" ", text)))
            found = _at_offset(known, _ahead(offset), named, moment)
        else:
            found = _named(known, words(text))
        return [Match(place.zone, known.describe(place)) for place in _distinct(found, moment)]


def _named(known: Gazetteer, rest: list[str]) -> Sequence[Location]:
    """Read from the end, as an address is: each name narrows the one that follows it."""
    found: Sequence[Location] = ()
    region: Sequence[Location] = ()
    while rest:
        start = next((at for at in range(len(rest)) if known.meanings(rest[at:])), None)
        if start is None:
            # An unknown town still lies in its state, but "New Boston" is not near Boston.
            return () if rest[-1] == "new" else region  # Nor is "New England" in England.
        meanings, rest = known.meanings(rest[start:]), rest[:start]
        found = _narrowed(found, meanings) if found else meanings
        region = _without_cities(found) or region
    return found


def _narrowed(outer: Sequence[Location], inner: Sequence[Location]) -> Sequence[Location]:
    outer = _without_cities(outer) or outer
    states = [place for place in outer if place.kind is Kind.STATE]
    if states:
        # "Central Florida" is a part of Florida, and is not on Central time.
        inner = [place for place in inner if place.kind is not Kind.ZONE] or outer
    if inside := [place for place in inner if any(_is_in(place, each) for each in outer)]:
        return inside
    rivals = [] if states else [place for place in inner if place.kind is not Kind.CITY]
    if all(place.kind in (Kind.ZONE, Kind.CITY) for place in outer):
        rivals = list(inner)
    return [*outer, *rivals]


def _is_in(inner: Location, outer: Location) -> bool:
    states = {inner.state, outer.state} - {""}
    return inner.zone == outer.zone and inner.country == outer.country and len(states) < 2


def _without_cities(places: Iterable[Location]) -> list[Location]:
    return [place for place in places if place.kind is not Kind.CITY]


def _ahead(offset: re.Match[str]) -> timedelta:
    sign, hours, minutes, fraction, dotted_minutes = offset.groups()
    size = timedelta(hours=float(hours + (fraction or "")))
    return int(f"{sign}1") * (size + timedelta(minutes=int(minutes or dotted_minutes or 0)))


def _at_offset(
    known: Gazetteer, ahead: timedelta, named: Sequence[Location], moment: float
) -> list[Location]:
    """Someone who writes GMT-8 may mean all year, or a place whose clocks show that for a part."""

    def reaches(place: Location) -> bool:
        return ahead in zones.offsets(place.zone, moment)

    if agreeing := list(filter(reaches, named)):
        return agreeing
    hours, minutes = divmod(ahead, timedelta(hours=1))
    steady = f"Etc/GMT{-hours:+}" if hours else "UTC"  # The database writes the opposite sign.
    fixed = [steady] if not minutes else []
    places = [*map(known.zone, filter(is_zone, fixed)), *filter(reaches, known.every_zone())]
    return [*_distinct(places, moment)[:_MOST_FOR_AN_OFFSET], *named]


def _showing(
    known: Gazetteer, hour: int, minute: int, half: str | None, moment: float
) -> Sequence[Location]:
    if hour > 23 or minute > 59:
        return []
    hours = [hour % 12, hour % 12 + 12] if 1 <= hour <= 12 else [hour]
    if half and len(hours) == 2:
        hours = [hours[half == "p"]]

    def agrees(place: Location) -> bool:
        there = zones.local(place.zone, moment)
        gaps = ((there.hour - each) * 60 + there.minute - minute for each in hours)
        return any(min(gap % _DAY, -gap % _DAY) <= _CLOCKS_DIFFER for gap in gaps)

    return list(filter(agrees, known.every_zone()))


def _distinct(places: Iterable[Location], moment: float) -> list[Location]:
    """Of places that keep the same time all year, only the likeliest."""

    def rank(place: Location) -> tuple[bool, bool, int]:
        on_the_menu = place.kind in (Kind.ZONE, Kind.COUNTRY) and place.zone in zones.COMMON
        return bool(place.country), not on_the_menu, -place.people

    by_clocks: dict[object, Location] = {}
    for place in sorted(places, key=rank):
        by_clocks.setdefault(zones.offsets(place.zone, moment), place)
    return list(by_clocks.values())
