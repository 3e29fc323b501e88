"""What a hand is worth to a side."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from engine.cards import RANK_OF, RED_THREE, Card
from engine.melds import Books, Meld, MeldKind, Melds
from engine.rules import Rules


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


@dataclass(frozen=True, slots=True)
class Counts:
    """What a side has when a hand ends, as it would be counted at a real table."""

    books: Books
    sevens: int
    """How many of the clean books are of 7s."""
    opened: bool
    melded: int
    """The points of its cards on the table."""
    red_threes: int
    red_threes_left: int
    left: int
    """The points of the cards in its hands and feet."""
    other: int = 0


def kind_bonus(rules: Rules, kind: MeldKind) -> int:
    """What a book of that kind earns, 7s aside."""
    if kind is MeldKind.CLEAN:
        return rules.clean_bonus
    return rules.dirty_bonus if kind is MeldKind.DIRTY else rules.wild_bonus


def book_bonus(rules: Rules, meld: Meld) -> int:
    """What the meld earns, or would earn, for being a book."""
    return (meld.is_sevens and rules.sevens_bonus) or kind_bonus(rules, meld.kind)


def score_side(
    rules: Rules, melds: Melds, red_threes: int, left: Iterable[Card], *, went_out: bool
) -> SideScore:
    """`red_threes` counts those on the table; `left` is the side's hands and unplayed feet."""
    left = tuple(left)
    counts = Counts(
        books=Books.among(melds),
        sevens=sum(m.is_sevens and m.is_book for m in melds),
        opened=bool(melds),
        melded=sum(rules.points(meld.cards) for meld in melds),
        red_threes=red_threes,
        red_threes_left=sum(RANK_OF[card] == RED_THREE for card in left),
        left=rules.points(left),
    )
    return score_counts(rules, counts, went_out=went_out)


def score_counts(rules: Rules, counts: Counts, *, went_out: bool) -> SideScore:
    books, sevens, red_threes = counts.books, counts.sevens, counts.red_threes
    if rules.red_threes == "once_melded" and not counts.opened:
        red_threes = -red_threes
    clean = (books.clean - sevens) * rules.clean_bonus
    items = (
        (Item.CLEAN, clean + sevens * (rules.sevens_bonus or rules.clean_bonus)),
        (Item.DIRTY, books.dirty * rules.dirty_bonus),
        (Item.WILD, books.wild * rules.wild_bonus),
        (Item.GOING_OUT, rules.going_out_bonus if went_out else 0),
        (Item.MELDED, counts.melded),
        (Item.RED_THREES, (red_threes - counts.red_threes_left) * rules.red_three_points),
        (Item.LEFT, -counts.left),
    )
    return SideScore(books, (*items, (Item.OTHER, counts.other)) if counts.other else items)


def leaders(totals: Sequence[int]) -> tuple[int, ...]:
    return tuple(side for side, total in enumerate(totals) if total == max(totals))


def winners(rules: Rules, number: int, totals: Sequence[int]) -> tuple[int, ...]:
    """The leaders if the game is over after hand `number`, from 0; otherwise none."""
    target = rules.target_score
    over = max(totals) >= target if target else number + 1 >= len(rules.minimums)
    return leaders(totals) if over else ()
