"""What a hand is worth to a side."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from engine.cards import RANK_OF, RED_THREE, Card, points
from engine.melds import Books, Kind, Meld, Melds
from engine.rules import Rules

BOOK_BONUS = {Kind.CLEAN: 500, Kind.DIRTY: 300, Kind.WILD: 1500}
GOING_OUT_BONUS = 100


class Item(StrEnum):
    """The rows of a score sheet, in order, each with its heading."""

    CLEAN = "Clean books"
    DIRTY = "Dirty books"
    WILD = "Wild books"
    GOING_OUT = "Going out"
    MELDED = "Cards melded"
    RED_THREES = "Red 3s"
    LEFT = "Cards left"
    OTHER = "Other bonus"
    """Whatever else a family pays, in a game with real cards."""
    ONLY_TOTAL = "Total only"
    """All of a score that was added up elsewhere. It has no row."""


def items_under(rules: Rules) -> list[Item]:
    """The rows that every score sheet has under these rules."""
    absent = (Item.OTHER, Item.ONLY_TOTAL, None if rules.wild_melds else Item.WILD)
    return [item for item in Item if item not in absent]


@dataclass(frozen=True, slots=True)
class SideScore:
    books: Books
    items: tuple[tuple[Item, int], ...]
    """Signed points, in order. An item that is left out is 0."""

    @classmethod
    def only(cls, total: int) -> "SideScore":
        return cls(Books(0, 0, 0), ((Item.ONLY_TOTAL, total),))

    @property
    def itemised(self) -> bool:
        return all(item is not Item.ONLY_TOTAL for item, _ in self.items)

    @property
    def total(self) -> int:
        return sum(value for _, value in self.items)

    def __getitem__(self, item: Item) -> int:
        return dict(self.items).get(item, 0)


def book_bonus(rules: Rules, meld: Meld) -> int:
    """What the meld earns, or would earn, for being a book."""
    if rules.sevens_bonus and meld.rank == "7" and meld.kind is Kind.CLEAN:
        return rules.sevens_bonus
    return BOOK_BONUS[meld.kind]


def score_side(
    rules: Rules, melds: Melds, red_threes: int, left: Iterable[Card], *, went_out: bool
) -> SideScore:
    """`red_threes` counts those on the table; `left` is the side's hands and unplayed feet."""
    left = tuple(left)
    if rules.red_threes == "once_melded" and not melds:
        red_threes = -red_threes
    red_threes -= sum(RANK_OF[card] == RED_THREE for card in left)

    def bonuses(kind: Kind) -> int:
        return sum(book_bonus(rules, m) for m in melds if m.is_book and m.kind is kind)

    items = (
        (Item.CLEAN, bonuses(Kind.CLEAN)),
        (Item.DIRTY, bonuses(Kind.DIRTY)),
        (Item.WILD, bonuses(Kind.WILD)),
        (Item.GOING_OUT, GOING_OUT_BONUS if went_out else 0),
        (Item.MELDED, sum(points(meld.cards) for meld in melds)),
        (Item.RED_THREES, red_threes * rules.red_three_points),
        (Item.LEFT, -points(left)),
    )
    return SideScore(Books.among(melds), items)
