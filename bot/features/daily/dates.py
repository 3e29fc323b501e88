"""Reads a day as people type one."""

import calendar
import re
import unicodedata
from contextlib import suppress
from datetime import date, timedelta

from dateutil.parser import parse, parserinfo

from bot.features.daily.days import FIRST_DAY, date_of, number_of, spelled
from bot.runtime.errors import Refusal

_DAYS_BACK = {"today": 0, "yesterday": 1, "day before yesterday": 2, "tomorrow": -1}
_FILLER = frozenset(("the", "of", "on", "st", "nd", "rd", "th", "last", "daily", "deal", "no"))
_WEEKDAYS = [name.lower() for name in calendar.day_name]
_SOON = timedelta(days=31)
"""A date with no year that comes round this soon is taken to mean the coming one."""

_UNREADABLE = (
    "I cannot read that as a day. Try `yesterday`, `24 Dec`, `2026-12-24` or a deal’s number."
)


def deal_number(text: str, today: int) -> int:
    """The deal that `text` names. Raises `Refusal` if that is in doubt, or it is not out yet."""
    number = _read(unicodedata.normalize("NFKC", text).casefold()[:100], today)
    if number > today:
        raise Refusal(
            f"That deal is in the future. Today’s is #{today}, for {spelled(date_of(today))}."
        )
    if number < 1:
        raise Refusal(f"There is no deal that old. The first is #1, for {spelled(FIRST_DAY)}.")
    return number


def _read(text: str, today: int) -> int:
    text = re.sub(r"(?<![\d,])(\d),(\d{3})\b", r"\1\2", text)
    words = [word for word in re.findall(r"[0-9]+|[^\W\d_]+", text) if word not in _FILLER]
    phrase, now = " ".join(words), date_of(today)
    if phrase in _DAYS_BACK:
        return today - _DAYS_BACK[phrase]
    if ago := re.fullmatch(r"([0-9]+) days? ago", phrase):
        return today - int(ago[1])
    if re.fullmatch(r"\s*(?:[^\W\d_]|[\s#.])*[0-9]{1,7}[\s.]*", text) and phrase.isdigit():
        return int(phrase)
    if len(words) == 1 and (weekday := _weekday(phrase)):
        back = (now.isoweekday() - weekday) % 7
        return today - (back or 7 * ("last" in text))
    if re.fullmatch(r"[0-9]{8}", phrase):
        words = [phrase[:4], phrase[4:6], phrase[6:]]
    return number_of(_date([word for word in words if not _weekday(word)], now))


def _date(words: list[str], now: date) -> date:
    text = "/".join(words)
    shape = re.fullmatch(
        r"([0-9]{4}/)?(\w{1,2}|[a-z]+)/(\w{1,2}|[a-z]+)(?(1)|(/[0-9]{2,4})?)", text
    )
    months = [parserinfo().month(word) for word in words if not re.fullmatch("[0-9]+", word)]
    if not shape or len(months) > 1 or None in months:
        raise Refusal(_UNREADABLE)
    orders = [False] if shape[1] else [False, True]
    days = sorted({day for dayfirst in orders if (day := _day(text, dayfirst, now))})
    if not days:
        raise Refusal("The calendar has no such day. Try a date like `24 Dec` or `2026-12-24`.")
    if len(days) > 1:
        one, other = (f"{day.day} {day:%B}" for day in days)
        raise Refusal(f"Do you mean {one} or {other}? Please spell the month, as in `{one}`.")
    return days[0]


def _day(text: str, dayfirst: bool, now: date) -> date | None:
    """With no year, the latest such day, unless the next one is very near."""
    years = range(now.year + 1, now.year - 5, -1)
    for whole in [text] if text.count("/") == 2 else [f"{text}/{year}" for year in years]:
        with suppress(ValueError):
            day = parse(whole, dayfirst=dayfirst).date()
            if whole == text or day <= now + _SOON:
                return day
    return None


def _weekday(word: str) -> int | None:
    """The one that the word begins, with Monday as 1."""
    found = (at for at, day in enumerate(_WEEKDAYS, 1) if len(word) >= 3 and day.startswith(word))
    return next(found, None)
