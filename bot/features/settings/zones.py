"""Finding a time zone from what a person knows of it: a place, its name, or the time there."""

import re
import unicodedata
from collections import defaultdict
from datetime import datetime
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

COMMON = {
    "America/New_York": ("Eastern time", "New York, Florida, Ohio, Toronto"),
    "America/Chicago": ("Central time", "Chicago, Texas, Minnesota"),
    "America/Denver": ("Mountain time", "Denver, Utah, Montana"),
    "America/Phoenix": ("Arizona", "Phoenix, Tucson"),
    "America/Los_Angeles": ("Pacific time", "California, Seattle, Oregon"),
    "America/Anchorage": ("Alaska", "Anchorage"),
    "Pacific/Honolulu": ("Hawaii", "Honolulu"),
    "America/Halifax": ("Atlantic time", "Nova Scotia, New Brunswick"),
    "Europe/London": ("Britain", "England, Scotland, Wales"),
    "Europe/Paris": ("Central Europe", "France, Germany, Spain, Italy"),
    "Asia/Kolkata": ("India", "Delhi, Mumbai"),
    "Australia/Sydney": ("South-east Australia", "Sydney, Melbourne, Canberra"),
    "Pacific/Auckland": ("New Zealand", "Auckland, Wellington"),
}
"""By zone, its name and some places in it."""

_ALSO = {
    "America/New_York": "Eastern, EST, EDT, ET, Atlanta, Boston, Miami, Philadelphia, NYC, "
    "Washington DC, Connecticut, Delaware, Georgia, Indiana, Kentucky, Maine, Maryland, "
    "Massachusetts, Michigan, New Hampshire, New Jersey, North Carolina, Pennsylvania, "
    "Rhode Island, South Carolina, Tennessee, Vermont, Virginia, West Virginia, Ontario, Quebec, "
    "Montreal, Ottawa, Washington",
    "America/Chicago": "Central, CST, CDT, CT, Dallas, Houston, Minneapolis, Nashville, "
    "New Orleans, St Louis, Alabama, Arkansas, Illinois, Iowa, Kansas, Kentucky, Louisiana, "
    "Mississippi, Missouri, Nebraska, North Dakota, Oklahoma, South Dakota, Tennessee, Wisconsin",
    "America/Denver": "Mountain, MST, MDT, MT, Salt Lake City, Colorado, Idaho, New Mexico, "
    "South Dakota, Wyoming",
    "America/Los_Angeles": "Pacific, PST, PDT, PT, LA, Las Vegas, San Diego, San Francisco, "
    "Nevada, Washington",
    "America/Edmonton": "Alberta, Calgary",
    "America/Regina": "Saskatchewan",
    "America/St_Johns": "Newfoundland",
    "America/Vancouver": "British Columbia",
    "America/Winnipeg": "Manitoba",
    "Asia/Shanghai": "Beijing",
    "Australia/Brisbane": "Queensland",
    "Europe/London": "UK, United Kingdom, Great Britain, GMT, BST",
    "Europe/Paris": "CET, CEST",
}
"""What people call places that the time zone database knows by other names."""
_COUNTRIES = {"US": ("USA", "US", "America")}

_TIME = re.compile(r"(\d{1,2})(?:[:. h]?(\d\d))? ?(?:([ap])\.? ?m?\.?)?")
_CLOCKS_DIFFER = 7
"""Minutes by which a typed time may be off."""
_DAY = 24 * 60


def exists(zone: str) -> bool:
    return zone in _zones()


def name(zone: str) -> str:
    return COMMON[zone][0] if zone in COMMON else zone.rpartition("/")[2].replace("_", " ")


def places(zone: str) -> str:
    return COMMON[zone][1] if zone in COMMON else _zones()[zone]


def local(zone: str, moment: float) -> datetime:
    return datetime.fromtimestamp(moment, ZoneInfo(zone))


def find(typed: str, moment: float) -> list[str]:
    """The zones that may be meant, the likeliest first."""
    if clock := _TIME.fullmatch(typed.strip().lower()):
        found = _showing(int(clock[1]), int(clock[2] or 0), clock[3], moment)
    else:
        found = _called(typed)
    return sorted(dict.fromkeys(found), key=lambda zone: zone not in COMMON)


def _called(typed: str) -> list[str]:
    """The whole text, or else any words of it, as in "Tulsa, Oklahoma"; or else the nearest."""
    index, words = _index(), _plain(typed).split()
    for length in range(len(words), 0, -1):
        runs = (" ".join(words[at : at + length]) for at in range(len(words) - length + 1))
        telling = (run for run in runs if length == len(words) or len(run) > 2)
        if found := [zone for run in telling for zone in index.get(run, ())]:
            return found
    whole = " ".join(words)
    spelled = [each for each in index if len(each) > 3]
    near = [each for each in index if len(whole) > 2 and each.startswith(whole)]
    return [
        zone for each in near or get_close_matches(whole, spelled, 3, 0.78) for zone in index[each]
    ]


def _showing(hour: int, minute: int, half: str | None, moment: float) -> list[str]:
    if hour > 23 or minute > 59:
        return []
    hours = [hour % 12, hour % 12 + 12] if 1 <= hour <= 12 else [hour]
    if half and len(hours) == 2:
        hours = [hours[half == "p"]]

    def agrees(zone: str) -> bool:
        there = local(zone, moment)
        gaps = ((there.hour - each) * 60 + there.minute - minute for each in hours)
        return any(min(gap % _DAY, -gap % _DAY) <= _CLOCKS_DIFFER for gap in gaps)

    return list(filter(agrees, [*COMMON, *(row[2] for row in _table("zonenow.tab"))]))


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()
    return " ".join(re.findall(r"[a-z0-9]+", re.sub(r"['.]", "", letters)))


def _table(file: str) -> list[list[str]]:
    text = files("tzdata").joinpath("zoneinfo").joinpath(file).read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]


@cache
def _zones() -> dict[str, str]:
    """Each with its country."""
    countries = {row[0]: row[1] for row in _table("iso3166.tab")}
    return {row[2]: countries[row[0]] for row in _table("zone.tab")} | {"UTC": "Universal time"}


@cache
def _index() -> dict[str, list[str]]:
    index = defaultdict(list)
    codes = {row[2]: row[0] for row in _table("zone.tab")}
    for zone, country in _zones().items():
        called = {zone, zone.rpartition("/")[2], *_COUNTRIES.get(codes.get(zone, ""), ())}
        called |= {country, country.partition(" (")[0], *_ALSO.get(zone, "").split(", ")}
        if zone in COMMON:
            called |= {name(zone), *places(zone).split(", ")}
        for each in filter(None, map(_plain, called)):
            index[each].append(zone)
    return dict(index)
