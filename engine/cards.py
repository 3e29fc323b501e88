"""Cards, their ranks and names.

A card is its two-letter notation ("KH", "TD", "JK"). A rank is what matters in play: suits only
tell red 3s from black, so those are two ranks here.
"""

from collections.abc import Iterable
from typing import TypeAlias

from engine.errors import NotationError

Card: TypeAlias = str
Rank: TypeAlias = str

JOKER = "JK"
TWO = "2"
BLACK_THREE = "3"
RED_THREE = "R3"

NATURALS: tuple[Rank, ...] = tuple("456789TJQKA")
WILDS: tuple[Rank, ...] = (TWO, JOKER)
THREES: tuple[Rank, ...] = (RED_THREE, BLACK_THREE)
RANKS: tuple[Rank, ...] = THREES + NATURALS + WILDS
"""Every rank, in the order a hand is sorted."""

ONE_DECK: tuple[Card, ...] = (*(r + s for s in "SHDC" for r in "AKQJT98765432"), JOKER, JOKER)

RANK_OF: dict[Card, Rank] = {card: card[0] for card in ONE_DECK} | {
    JOKER: JOKER,
    "3H": RED_THREE,
    "3D": RED_THREE,
}
WILD_CARDS = frozenset(card for card, rank in RANK_OF.items() if rank in WILDS)

_ORDER = {card: (RANKS.index(rank), card) for card, rank in RANK_OF.items()}
_NAMES = {
    "T": "10",
    "J": "jack",
    "Q": "queen",
    "K": "king",
    "A": "ace",
    JOKER: "joker",
    BLACK_THREE: "black 3",
    RED_THREE: "red 3",
}
_SYMBOLS = {"T": "10", JOKER: "Joker", RED_THREE: "Red 3"}
_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def parse_card(text: str) -> Card:
    if text not in RANK_OF:
        raise NotationError(f"{text[:20]!r} is not a card; cards are written like KH, TD or JK.")
    return _ORDER[text][1]  # The one shared copy: a string for each card nearly doubles a game.


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def by_rank(cards: Iterable[Card]) -> dict[Rank, list[Card]]:
    """The cards grouped by rank, lowest rank first."""
    groups: dict[Rank, list[Card]] = {}
    for card in in_order(cards):
        groups.setdefault(RANK_OF[card], []).append(card)
    return groups


def without(cards: Iterable[Card], gone: Iterable[Card]) -> tuple[Card, ...]:
    """`cards` less one copy of each card in `gone` that is there."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


def rank_symbol(rank: Rank) -> str:
    """As on the card's corner: "K", "10", "Joker"."""
    return _SYMBOLS.get(rank, rank)


def rank_name(rank: Rank, *, plural: bool = False) -> str:
    """As it is spoken: "king", "10s", "black 3"."""
    return _NAMES.get(rank, rank) + ("s" if plural else "")


def in_words(count: int) -> str:
    """A count of cards, which as a figure could be taken for a rank: "three", but "11"."""
    return _COUNTS[count] if count < len(_COUNTS) else str(count)


def spoken(rank: Rank, count: int = 1) -> str:
    """A number of cards of one rank: "a king", "an 8", "four kings", "11 × 9s"."""
    name = rank_name(rank, plural=count != 1)
    if count == 1:
        return f"an {name}" if rank in ("A", "8") else f"a {name}"
    number = in_words(count)
    return f"{number} × {name}" if number.isdigit() and name[0].isdigit() else f"{number} {name}"
