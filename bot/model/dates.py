"""Reads a day as people type one. What could be two days is given as both."""

import calendar
import re
import unicodedata
from contextlib import suppress
from datetime import date, timedelta

from dateutil.parser import parse, parserinfo

from bot.runtime.errors import Refusal

_DAYS_BACK = {"today": 0, "yesterday": 1, "day before yesterday": 2, "tomorrow": -1}
_FILLER = frozenset(("the", "of", "on", "st", "nd", "rd", "th", "last", "daily", "deal", "no"))
_WEEKDAYS = [name.lower() for name in calendar.day_name]


def plain(typed: str) -> str:
    text = unicodedata.normalize("NFKC", typed).casefold()[:100]
    return re.sub(r"(?<![\d,])(\d),(\d{3})\b", r"\1\2", text)


def words_of(typed: str) -> list[str]:
    """Its numbers, and the words that mean something."""
    return [word for word in re.findall(r"[0-9]+|[^\W\d_]+", plain(typed)) if word not in _FILLER]


def readings(typed: str, today: date, until: date) -> list[date]:
    """The days that it may mean, earliest first, and none if it is not a date.

    With no year, a date is the latest such day up to `until`.
    """
    words = words_of(typed)
    phrase = " ".join(words)
    if phrase in _DAYS_BACK:
        return [today - timedelta(_DAYS_BACK[phrase])]
    if ago := re.fullmatch(r"([0-9]+) days? ago", phrase):
        return [date.fromordinal(max(today.toordinal() - int(ago[1]), 1))]
    if len(words) == 1 and (weekday := _weekday(phrase)):
        back = (today.isoweekday() - weekday) % 7
        return [today - timedelta(back or 7 * ("last" in plain(typed)))]
    if re.fullmatch(r"[0-9]{8}", phrase):
        words = [phrase[:4], phrase[4:6], phrase[6:]]
    return _dates([word for word in words if not _weekday(word)], until)


def _dates(words: list[str], until: date) -> list[date]:
    text = "/".join(words)
    shape = re.fullmatch(
        r"([0-9]{4}/)?(\w{1,2}|[a-z]+)/(\w{1,2}|[a-z]+)(?(1)|(/[0-9]{2,4})?)", text
    )
    months = [parserinfo().month(word) for word in words if not re.fullmatch("[0-9]+", word)]
    if not shape or len(months) > 1 or None in months:
        return []
    orders = [False] if shape[1] else [False, True]
    days = sorted({day for dayfirst in orders if (day := _day(text, dayfirst, until))})
    if not days:
        raise Refusal("The calendar has no such day. Try a date like `24 Dec` or `2026-12-24`.")
    return days


def _day(text: str, dayfirst: bool, until: date) -> date | None:
    years = range(until.year, until.year - 6, -1)
    for whole in [text] if text.count("/") == 2 else [f"{text}/{year}" for year in years]:
        with suppress(ValueError):
            day = parse(whole, dayfirst=dayfirst).date()
            if whole == text or day <= until:
                return day
    return None


def _weekday(word: str) -> int | None:
    """The one that the word begins, with Monday as 1."""
    found = (at for at, day in enumerate(_WEEKDAYS, 1) if len(word) >= 3 and day.startswith(word))
    return next(found, None)
