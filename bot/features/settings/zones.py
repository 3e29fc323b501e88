"""Time zones: which there are, what to call each, and what its clocks show."""

import re
from datetime import datetime, timedelta
from importlib.resources import files
from zoneinfo import ZoneInfo

COMMON = {
    "America/New_York": ("Eastern time", "New York, Florida, Ohio, Toronto"),
    "America/Chicago": ("Central time", "Chicago, Texas, Minnesota"),
    "America/Denver": ("Mountain time", "Denver, Utah, Montana"),
    "America/Phoenix": ("Arizona time", "Phoenix, Tucson"),
    "America/Los_Angeles": ("Pacific time", "California, Seattle, Oregon"),
    "America/Anchorage": ("Alaska time", "Anchorage"),
    "Pacific/Honolulu": ("Hawaii time", "Honolulu"),
    "America/Halifax": ("Atlantic time", "Nova Scotia, New Brunswick"),
    "Europe/London": ("British time", "England, Scotland, Wales"),
    "Europe/Paris": ("Central European time", "France, Germany, Spain, Italy"),
    "Asia/Kolkata": ("India time", "Delhi, Mumbai"),
    "Australia/Sydney": ("Sydney time", "Sydney, Melbourne, Canberra"),
    "Pacific/Auckland": ("New Zealand time", "Auckland, Wellington"),
}
"""The zones on the first menu, each with its name and some places in it."""

_WEEK = 7 * 24 * 60 * 60


def name(zone: str) -> str:
    if zone in COMMON:
        return COMMON[zone][0]
    if fixed := re.fullmatch(r"Etc/GMT([+-])(\d+)", zone):
        return f"UTC{'−' if fixed[1] == '+' else '+'}{fixed[2]}"
    return zone if zone == "UTC" else f"{zone.rpartition('/')[2].replace('_', ' ')} time"


def local(zone: str, moment: float) -> datetime:
    return datetime.fromtimestamp(moment, ZoneInfo(zone))


def offsets(zone: str, moment: float) -> tuple[timedelta | None, ...]:
    """Its offset from UTC in each week of the coming year. Zones that agree keep the same time."""
    return tuple(local(zone, moment + week * _WEEK).utcoffset() for week in range(53))


def table(file: str) -> list[list[str]]:
    """The rows of one of the time zone database's tables."""
    text = files("tzdata").joinpath("zoneinfo").joinpath(file).read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]
