"""Reads numbers as people type them."""

import re
import unicodedata
from decimal import Decimal

from bot.runtime.errors import Refusal

_NAMES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
)
_WORDS = {name: value for value, name in enumerate(_NAMES.split())}
_NOTHING, _NO_LIMIT = ("none", "off"), ("all", "no limit", "unlimited", "whole pile")
_UNIT = r"\s*(?:points?|pts?|cards?|decks?(?! each)|books?|wilds?|each)\b"
_TWO_NUMBERS = re.compile(r"(?:0[0-9]*|[0-9]{3})[,. ][1-9][0-9]{2}|[0-9]{2} [1-9][0-9]{2}")
"""Grouped like thousands, but as likely to be two numbers: "500,300" or "50 100"."""
_MINUS = re.compile(r"^[-−–]\s*")


def one_number(text: str, *, is_cost: bool = False, zero_is_no_limit: bool = False) -> int:
    """As in "10,000", "10 000", "10k" or "eleven". A cost may be typed with a minus sign."""
    text = _plain(text)
    if is_cost:
        text = _MINUS.sub("", text)
    if text in (_NO_LIMIT if zero_is_no_limit else _NOTHING):
        return 0
    if text in _NOTHING:
        raise Refusal(
            f"“{text}” could mean none at all, or no limit. Type a number, or “no limit”."
        )
    if text in _WORDS:
        return _WORDS[text]
    if _TWO_NUMBERS.fullmatch(text):
        raise _one_or_two(text)
    if re.fullmatch(r"[0-9]{1,12}|[0-9]{1,3}(?:[,.'’ _][0-9]{3}){1,3}", text):
        return int(re.sub(r"\D", "", text))
    if thousands := re.fullmatch(r"([0-9]{1,4}(?:\.[0-9]{1,3})?) ?(?:k|thousand)", text):
        return int(Decimal(thousands[1]) * 1000)
    if _MINUS.match(text):
        raise Refusal("That cannot be a negative number.")
    raise Refusal("I cannot read that as one whole number. Type digits, such as 11 or 10,000.")


def several_numbers(text: str) -> list[int]:
    """As in "50 90 120 150", "50/90/120/150", "50,90,120,150" or "50, 90 and 120"."""
    thousands = re.compile(r"(?<![0-9])([1-9]),([0-9]{3})(?![0-9])")
    for run in re.findall(r"[0-9]+(?:,[0-9]+){2,}", _plain(text)):
        if found := thousands.search(run):  # Its other commas come between numbers.
            raise _one_or_two(found[0])
    text = thousands.sub(r"\1\2", _plain(text))
    _refuse_split_thousands(text)
    if re.search(r"(?:^|[,;/]\s*|[0-9] +)[-−–][0-9]", text):
        raise Refusal("None of them can be a negative number.")
    words = [w for w in re.split(r"[\s,;/|&+>→()\[\]\\–—-]+|\band\b|\bthen\b", text) if w]
    if not words or not all(re.fullmatch(r"[0-9]{1,12}", word) for word in words):
        raise Refusal("I cannot read that as whole numbers. Type them like 50 90 120 150.")
    return list(map(int, words))


def scores(text: str) -> list[int]:
    """As in "2,000 4,000", "1500/3000" or "0, 5k and 10k". They may be negative, or none."""
    text = _plain(text)
    if text in _NOTHING:
        return []
    grouped = r"(?<![0-9])[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])"
    text = re.sub(grouped, lambda found: str(one_number(found[0])), text)
    _refuse_split_thousands(text)
    if re.search(r"(?:^|[,;/] ?)[-−–](?: |[0-9.k]+[-–][0-9])", text):
        raise Refusal("I cannot tell which of those are below 0. Type them like -500 0 1500.")
    if "k" in text and re.search(r"(?<![0-9.])[1-9][0-9]?(?![0-9.k])", text):
        raise Refusal("I cannot tell which of those are thousands. Type them like 2000 4000 6000.")
    text = re.sub(r"(?<=[0-9k])[-–]|[-–](?=\s)", " ", text)
    words = filter(None, re.split(r"[\s,;/&]+|\band\b|\bthen\b", text))
    try:
        return [one_number(w, is_cost=True) * (-1 if _MINUS.match(w) else 1) for w in words]
    except Refusal:
        raise Refusal("I cannot read that as scores. Type them like 2000 4000 6000.") from None


def _refuse_split_thousands(text: str) -> None:
    """In a list, "1 500" or "10, 000" may be one number."""
    if found := re.search(r"(?<![0-9.])(?:[1-9],? [0-9]{3}|[0-9]+,? ?\b0[0-9]{2})(?![0-9])", text):
        raise _one_or_two(found[0])


def _one_or_two(digits: str) -> Refusal:
    return Refusal(f"“{digits}” could be one number or two. Type each as digits alone, like 1500.")


def _plain(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    return re.sub(_UNIT, "", text).lstrip(" +").rstrip(" .+")
