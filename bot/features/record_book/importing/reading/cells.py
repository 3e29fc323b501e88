"""Scores, dates and names as people write them."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import cache, lru_cache

from babel.numbers import parse_decimal
from dateutil.parser import parse

from bot.features.record_book.importing.reading.doubts import Doubts, Unusable, quoted
from bot.features.record_book.importing.reading.sheets import FORMULA
from bot.model.result import FIRST_YEAR, Player
from renders.names import LONGEST, tidy
from renders.wording import clipped

NOTHING = frozenset(
    ("", "-", "--", "–", "—", ".", "x", "na", "n/a", "dnp", "out", "sat out", "absent", "away")
)
"""What stands for the score of someone who did not play."""

_LARGEST = 1_000_000
_MINUS = "-−–—"
_SCORE = re.compile(
    rf"'?(?P<before>[{_MINUS}+(]?)\s?(?P<digits>[0-9][0-9.,'’\s]{{0,20}}?)"
    rf"(?P<after>[{_MINUS})]?)\s?(?:pts?\.?|points)?",
    re.IGNORECASE,
)
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,'’\s])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_DECIMAL = re.compile(r"\d+([.,])\d+")
_DATE = re.compile(
    r"\b(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?([-/.])\d\d?\2\d{2,4}|\d\d?/\d\d?$"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W+\d"
    r"|\d\d?(st|nd|rd|th)?\W(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))",
    re.IGNORECASE,
)
_EITHER_ORDER = re.compile(r"(?<![\d:])(?<!\d[-/.])(\d\d?)(?:[-/]|\. ?)(\d\d?)(?![\d:])")
_SERIAL = re.compile(r"([2-6]\d{4})(?:[.,]\d+)?")
_SERIAL_ZERO = datetime(1899, 12, 30)
_BETWEEN_NAMES = re.compile(r"[,;&+/\uff0c\u3001\n]|\band\b", re.IGNORECASE)


@lru_cache(maxsize=1 << 16)
def is_number(text: str) -> bool:
    return bool(_SCORE.fullmatch(text)) and not is_date(text)


@lru_cache(maxsize=1 << 14)
def is_date(text: str) -> bool:
    return bool(_DATE.search(text))


@lru_cache(maxsize=4096)
def players_in(text: str) -> tuple[Player, ...]:
    """As on a scorepad."""
    names = map(tidy, _BETWEEN_NAMES.split(text))
    return tuple(Player(clipped(name, LONGEST)) for name in names if name)


@lru_cache(maxsize=4096)
def keys_of(players: tuple[Player, ...]) -> frozenset[str]:
    return frozenset(player.key or f"@{player.name}" for player in players)


class Numbers:
    """Scores are whole, so the mark in 1.250 is for thousands unless the file gives cause."""

    def __init__(self, cells: Iterable[str], doubts: Doubts) -> None:
        self._doubts = doubts
        self._decimal: set[str] = set()
        self._thousands: set[str] = set()
        for found in filter(None, map(_SCORE.fullmatch, set(cells))):
            digits = found["digits"].strip()
            if grouped := _GROUPED.fullmatch(digits):
                self._thousands.update(grouped[1] * (not digits.endswith("000")))
            elif decimal := re.fullmatch(r"\d+([.,])\d{3}", digits):  # Such as 1250.000.
                self._decimal.add(decimal[1])
        self.score = cache(self._score)

    def _score(self, text: str) -> int | None:
        """None for someone who did not play."""
        if text.lower() in NOTHING:
            return None
        if text == FORMULA:
            raise Unusable("a formula has no value yet. Open the file and save it")
        found = _SCORE.fullmatch(text)
        signs = found["before"] + found["after"] if found else ""
        if not found or not (signs in ("+", "()") or (signs in _MINUS and len(signs) < 2)):
            raise Unusable(f"{quoted(text)} is not a score")
        digits = found["digits"].strip()
        if (grouped := _GROUPED.fullmatch(digits)) and self._is_grouping(grouped[1], digits):
            digits = digits.replace(grouped[1], "")
        if not (digits.isdecimal() or _DECIMAL.fullmatch(digits)):
            raise Unusable(f"{quoted(text)} is not a score")
        value = parse_decimal(digits, "de" if "," in digits else "en")
        if value > _LARGEST or value % 1:
            raise Unusable(f"{quoted(text)} is {'too large' if value > _LARGEST else 'not whole'}")
        return int(value) * (1 if signs in ("", "+") else -1)

    def _is_grouping(self, mark: str, digits: str) -> bool:
        if mark not in ".," or not _DECIMAL.fullmatch(digits):
            return True
        if mark not in self._decimal and (mark == "," or mark in self._thousands):
            return True
        options = digits.replace(mark, ""), f"{float(digits.replace(mark, '.')):g}"
        return not self._doubts.ask(f"mark {mark}", f"Which number is {quoted(digits)}?", *options)


class Dates:
    """A day over 12 anywhere in the file settles the order of day and month for all of it."""

    def __init__(self, cells: Iterable[str], doubts: Doubts, today: date) -> None:
        self._doubts, self.today = doubts, today
        pairs = [(int(f[1]), int(f[2])) for f in map(_EITHER_ORDER.search, set(cells)) if f]
        self._day_first = {one > 12 for one, other in pairs if (one > 12) != (other > 12)}
        self.moment = cache(self._moment)

    def years(self) -> list[str]:
        return [str(self.today.year - back) for back in range(24)]

    def _moment(self, text: str, year: int | None = None) -> datetime:
        """Noon if it has no time, and the first of the month or year if it has no day."""
        try:
            moment = self._parsed(text, year)
        except (ValueError, OverflowError):
            raise Unusable(f"{quoted(text)} is not a date") from None
        if moment.date() > self.today + timedelta(days=1):
            raise Unusable(f"{quoted(text)} is in the future")
        if moment.year < FIRST_YEAR:
            raise Unusable(f"{quoted(text)} is before {FIRST_YEAR}")
        return moment

    def _parsed(self, text: str, year: int | None) -> datetime:
        if serial := _SERIAL.fullmatch(text):
            days = float(text.replace(",", ".")) if text != serial[1] else int(text) + 0.5
            return _SERIAL_ZERO + timedelta(minutes=round(days * 24 * 60))
        if not (is_date(text) or re.fullmatch(r"\d{4}(\d{4}|[-/]\d\d?)?|\d\d?\W\d\d?\.?", text)):
            raise ValueError(text)
        text = re.sub(r"^(\d\d?)\.(\d\d?)\.?$", r"\1/\2", text)
        day_first = self._is_day_first(text)

        def in_year(default: int) -> datetime:
            return parse(
                text, default=datetime(default, 1, 1, 12), dayfirst=day_first, ignoretz=True
            )

        if (moment := in_year(4)).year != 4:
            return moment
        if year is None:
            question = f"Dates such as {quoted(text)} have no year. Which year are they all in?"
            chosen = self._doubts.ask("year", question, *self.years(), "Leave those games out")
            if chosen == len(self.years()):
                raise Unusable(f"{quoted(text)} has no year")
            year = self.today.year - chosen
        return in_year(year)

    def _is_day_first(self, text: str) -> bool:
        if not (found := _EITHER_ORDER.search(text)):
            return False
        one, other = int(found[1]), int(found[2])
        if max(one, other) > 12 or one == other:
            return one > 12
        if len(self._day_first) == 1:
            return True in self._day_first
        options = f"{one} {date(4, other, 1):%B}", f"{date(4, one, 1):%B} {other}"
        return not self._doubts.ask("order", f"Which day is {quoted(text)}?", *options)
