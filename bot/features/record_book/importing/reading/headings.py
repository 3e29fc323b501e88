"""What a column's heading says that it holds."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from bot.features.record_book.importing.reading.cells import is_date


class Role(Enum):
    DATE = auto()
    YEAR = auto()
    MONTH = auto()
    GAME = auto()
    HAND = auto()
    """Which hand the row is."""
    PLAYER = auto()
    TEAM = auto()
    OPPONENT = auto()
    WINNER = auto()
    LOSER = auto()
    SCORE = auto()
    TOTAL = auto()
    ONE_HAND = auto()
    """The scores of one hand, as under "Round 2"."""
    ONE_GAME = auto()
    """The scores of one game, as under "Game 2" or a date."""
    RULES = auto()
    REMARK = auto()
    """Something known that is no part of a result."""
    UNKNOWN = auto()
    """A name, perhaps."""


class Heading(NamedTuple):
    text: str
    role: Role
    whose: str = ""
    """What it says besides its role: "Ann" of "Ann’s total", or "2" of "Player 2"."""
    hand: int = 0


_TAG = r"(?: ?(\d\d?)| ([a-h]|one|two|three|four))?"
_NUMBER = r"(?: (?:no|nr|num|number|id))?"
_WHOLE = {
    Role.DATE: r"(?:game |play )?(?:date|day|when|timestamp|datetime|datum|fecha|data|night)"
    r"(?: played| time| of game)?|played(?: on| at)?|(?:ended|date) .*",
    Role.YEAR: "year",
    Role.MONTH: "month",
    Role.GAME: rf"(?:game|match|session|spiel|partie|partida){_NUMBER}"
    "|gameid|no|nr|id|number|index",
    Role.HAND: rf"(?:round|hand|deal|rnd|rd|runde|ronda|manche){_NUMBER}",
    Role.PLAYER: rf"(?:(?:team|side) ?\w )?(?:players?|names?|partners?|who|person|p|spieler)"
    rf"{_TAG}(?: names?)?",
    Role.TEAM: rf"(?:teams?|side|partnership|pair|couple){_TAG}(?: names?| players)?|home|away",
    Role.OPPONENT: rf"(?:opponents?|against|vs|versus){_TAG}",
    Role.WINNER: rf"(?:winners?|won|win|won by|who won|result|outcome|winning (?:team|player|side))"
    rf"{_TAG}",
    Role.LOSER: rf"(?:losers?|losing (?:team|player|side)){_TAG}",
    Role.RULES: "rules",
    Role.REMARK: r"notes?|comments?|remarks?|place|location|venue|where|host|dealer|time"
    r"|week(?:day)?|season|table|rank|position|duration|minutes"
    r"|hands|rounds|games(?: \w+)?|losses|unnamed \d+|.* id|seed|.* order"
    r"|(?:.* )?(?:margin|diff|difference|spread|lead|average|avg|mean|wins|minimum|min|max"
    r"|running|cumulative|so far)(?: .*)?",
}
_ONE_GAME = re.compile(r"(?:game|match|g) ?\d+")
_ONE_HAND = re.compile(r"\b(?:round|hand|deal|rnd|rd|r|h) ?#?(\d\d?)\b|^(\d\d?)$", re.IGNORECASE)
_TOTAL = re.compile(r"\b(?:(?:grand|game) )?(?:totals?|final|sum|gesamt|summe)\b", re.IGNORECASE)
_SCORE = re.compile(r"\b(?:scores?|points|pts|punkte|puntos)(?![a-z])", re.IGNORECASE)


@lru_cache(maxsize=4096)
def heading(text: str) -> Heading:
    spaced = re.sub(r"(?<=[a-z])(?=Score|Total|Points|Id\b|ID\b)", " ", text.replace("_", " "))
    plain = " ".join(re.findall(r"\w+", spaced.lower()))
    if text == "#":
        return Heading(text, Role.GAME)
    for role, pattern in _WHOLE.items():
        if found := re.fullmatch(pattern, plain):
            return Heading(text, role, "".join(found.groups("")))
    if _ONE_GAME.fullmatch(plain) or is_date(text):
        return Heading(text, Role.ONE_GAME)
    whose = _SCORE.sub("", _TOTAL.sub("", _ONE_HAND.sub("", spaced)))
    whose = re.sub(r"['’]s$", "", whose.strip(" :-–()[]#"))
    if hand := _ONE_HAND.search(spaced):
        return Heading(text, Role.ONE_HAND, whose, int(hand[1] or hand[2]))
    if _TOTAL.search(spaced):
        return Heading(text, Role.TOTAL, whose)
    if _SCORE.search(spaced):
        return Heading(text, Role.SCORE, whose)
    return Heading(text, Role.UNKNOWN, text)
