"""Reads which deal someone means."""

import re
from datetime import timedelta

from bot.features.daily.days import FIRST_DAY, date_of, number_of, spelled
from bot.model import dates
from bot.runtime.errors import Refusal

_SOON = timedelta(days=31)
"""A date with no year that comes round this soon is taken to mean the coming one."""

_UNREADABLE = (
    "I cannot read that as a day. Try `yesterday`, `24 Dec`, `2026-12-24` or a deal’s number."
)


def deal_number(text: str, today: int) -> int:
    """The deal that `text` names. Raises `Refusal` if that is in doubt, or it is not out yet."""
    number = _read(text, today)
    if number > today:
        raise Refusal(
            f"That deal is in the future. Today’s is #{today}, for {spelled(date_of(today))}."
        )
    if number < 1:
        raise Refusal(f"There is no deal that old. The first is #1, for {spelled(FIRST_DAY)}.")
    return number


def _read(text: str, today: int) -> int:
    phrase, now = " ".join(dates.words_of(text)), date_of(today)
    numbered = re.fullmatch(r"\s*(?:[^\W\d_]|[\s#.])*[0-9]{1,7}[\s.]*", dates.plain(text))
    if numbered and phrase.isdigit():
        return int(phrase)
    days = dates.readings(text, now, now + _SOON)
    if not days:
        raise Refusal(_UNREADABLE)
    if len(days) > 1:
        one, other = (f"{day.day} {day:%B}" for day in days)
        raise Refusal(f"Do you mean {one} or {other}? Please spell the month, as in `{one}`.")
    return number_of(days[0])
