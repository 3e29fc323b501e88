"""Reads numbers as people type them."""

import re
import unicodedata
from decimal import Decimal

from bot.runtime.errors import Refusal

_NAMES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
)
_WORDS = {name: value for value, name in enumerate(_NAMES.split())}
_WORDS |= dict.fromkeys(("none", "off", "all", "no limit", "unlimited", "whole pile"), 0)
_UNIT = r"\s*(?:points?|pts?|cards?|decks?|books?|wilds?|each)\b"
_MINUS = re.compile(r"^[-−–]\s*")


def one_number(text: str, *, is_cost: bool = False) -> int:
    """As in "10,000", "10 000", "10k" or "eleven". A cost may be typed with a minus sign."""
    text = _plain(text)
    if is_cost:
        text = _MINUS.sub("", text)
    if text in _WORDS:
        return _WORDS[text]
    if re.fullmatch(r"[0-9]{1,12}|[0-9]{1,3}(?:[,.'’ _][0-9]{3}){1,3}", text):
        return int(re.sub(r"\D", "", text))
    if thousands := re.fullmatch(r"([0-9]{1,4}(?:\.[0-9]{1,3})?) ?(?:k|thousand)", text):
        return int(Decimal(thousands[1]) * 1000)
    if _MINUS.match(text):
        raise Refusal("That cannot be a negative number.")
    raise Refusal("I cannot read that as one whole number. Type digits, such as 11 or 10,000.")


def several_numbers(text: str) -> list[int]:
    """As in "50 90 120 150", "50/90/120/150", "50,90,120,150" or "50, 90 and 120"."""
    text = re.sub(r"(?<![0-9])([1-9]),([0-9]{3})(?![0-9])", r"\1\2", _plain(text))
    if re.search(r"(?:^|[,;/]\s*|[0-9] +)[-−–][0-9]", text):
        raise Refusal("None of them can be a negative number.")
    words = [w for w in re.split(r"[\s,;/|&+>→()\[\]\\–—-]+|\band\b|\bthen\b", text) if w]
    if not words or not all(re.fullmatch(r"[0-9]{1,12}", word) for word in words):
        raise Refusal("I cannot read that as whole numbers. Type them like 50 90 120 150.")
    return list(map(int, words))


def scores(text: str) -> list[int]:
    """As in "2,000 4,000", "1500/3000" or "0, 5k and 10k". They may be negative, or none."""
    text = _plain(text)
    if text in ("none", "off"):
        return []
    grouped = r"(?<![0-9])[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])"
    text = re.sub(grouped, lambda found: found[0].replace(",", ""), text)
    text = re.sub(r"(?<=[0-9k])[-–]|[-–](?=\s)", " ", text)
    words = filter(None, re.split(r"[\s,;/&]+|\band\b|\bthen\b", text))
    try:
        return [one_number(w, is_cost=True) * (-1 if _MINUS.match(w) else 1) for w in words]
    except Refusal:
        raise Refusal("I cannot read that as scores. Type them like 2000 4000 6000.") from None


def _plain(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    return re.sub(_UNIT, "", text).strip(" .+")
