"""Reads a day as people type one."""

import calendar
import re
import unicodedata
from contextlib import suppress
from datetime import date, timedelta

from bot.features.daily.days import FIRST_DAY, date_of, number_of, spelled
from bot.runtime.errors import Refusal

_DAYS_BACK = {"today": 0, "yesterday": 1, "day before yesterday": 2, "tomorrow": -1}
_FILLER = frozenset(("the", "of", "on", "st", "nd", "rd", "th", "last", "daily", "deal", "no"))
_MONTHS = [name.lower() for name in calendar.month_name[1:]]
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
    if len(words) == 1 and (weekday := _named(phrase, _WEEKDAYS)):
        back = (now.isoweekday() - weekday) % 7
        return today - (back or 7 * ("last" in text))
    if re.fullmatch(r"[0-9]{8}", phrase):
        words = [phrase[:4], phrase[4:6], phrase[6:]]
    return number_of(_date([word for word in words if not _named(word, _WEEKDAYS)], now))


def _date(words: list[str], now: date) -> date:
    digits = [word for word in words if re.fullmatch(r"[0-9]{1,4}", word)]
    months = [_named(word, _MONTHS) for word in words if word not in digits]
    if len(words) not in (2, 3) or len(months) > 1 or None in months:
        raise Refusal(_UNREADABLE)
    year_first = len(digits[0]) == 4
    if len(words) == 2 and any(len(word) > 2 for word in digits):
        raise Refusal(_UNREADABLE)
    numbers = list(map(int, digits))
    year = numbers.pop(0 if year_first else -1) if len(words) == 3 else None
    if months and months[0]:
        readings = [(months[0], numbers[0])]
    else:
        readings = [(numbers[0], numbers[1]), (numbers[1], numbers[0])][: 1 if year_first else 2]

    days = sorted(set(filter(None, (_day(year, month, day, now) for month, day in readings))))
    if not days:
        raise Refusal("The calendar has no such day. Try a date like `24 Dec` or `2026-12-24`.")
    if len(days) > 1:
        one, other = (f"{day.day} {day:%B}" for day in days)
        raise Refusal(f"Do you mean {one} or {other}? Please spell the month, as in `{one}`.")
    return days[0]


def _day(year: int | None, month: int, day: int, now: date) -> date | None:
    """With no year, the latest such day, unless the next one is very near."""
    years = range(now.year + 1, now.year - 5, -1) if year is None else [year + 2000 * (year < 100)]
    for each in years:
        with suppress(ValueError):
            if year is not None or date(each, month, day) <= now + _SOON:
                return date(each, month, day)
    return None


def _named(word: str, names: list[str]) -> int | None:
    """Which of `names` the word begins, counting from 1."""
    found = (at for at, name in enumerate(names, 1) if len(word) >= 3 and name.startswith(word))
    return next(found, None)
