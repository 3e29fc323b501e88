"""The prepared deal. Followed as advised, it shows each part of the game in five turns."""

from engine.cards import JOKER, ONE_DECK, RANK_OF, Card, without
from engine.rules import Rules
from engine.shuffle import shuffled

RULES = Rules.of(
    "standard", players=2, decks=6, minimums=[50], need_books=2, need_clean=1, need_dirty=1
)

_HANDS = "KS KH KD KC KS QS QH 9S 6S 4S 3S", "AS AH AD JS JH 8S 7S 5S TS 6H QD"
_FEET = "9C 9S 9H JK QC QS 6C 6S 4C 5H 3C", "AC AS JD JC 8H 8D 7H 7D 5D TH TD"
_FIRST_UP = "6D"
_DRAWS = ("KH 9H", "JD 8C", "KD 2C", "TC 7C", "5C 8S", "4H 4D", "AH 7S", "QH 6H")
"""In turn for the learner and the teacher, but for the learner's third turn: that is the pile."""
_USEFUL = ("K", "Q", "9", "6", "4")


def deck() -> tuple[Card, ...]:
    """The rest of the stock starts rich in the learner's ranks, for one who strays."""
    prepared = tuple(" ".join((*_HANDS, *_FEET, _FIRST_UP, *_DRAWS)).split())
    rest = shuffled(without(ONE_DECK * RULES.decks, prepared), "lesson")
    useful = [card for card in rest if card == JOKER or RANK_OF[card] in _USEFUL]
    return (*prepared, *useful, *without(rest, useful))
