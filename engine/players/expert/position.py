"""A seat's cards and its side's melds by count alone, which is all that the expert plans with."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import NamedTuple

from engine.cards import (
    BLACK_THREE,
    JOKER,
    NATURALS,
    RANK_OF,
    RANKS,
    RED_THREE,
    TWO,
    WILDS,
    Card,
    Rank,
)
from engine.melds import Books, MeldKind, Melds
from engine.rules import BOOK_SIZE, Rules
from engine.scoring import book_bonus, kind_bonus
from engine.views import SeatView

Shape = tuple[int, int]
"""So many naturals and so many wilds."""
Shapes = Mapping[Rank | None, tuple[Shape, ...]]
"""A side's melds of each rank in the order they were started; under None, those of wilds."""
_COSTLY = 100
"""From here a black 3 is not worth keeping to block the pile with."""


class Stage(IntEnum):
    TO_DRAW = 0
    TO_DISCARD = 1
    """Melding is over. With no card left in the hand, the foot is about to be picked up."""
    DISCARDED = 2


class Step(NamedTuple):
    """One placement: on the side's meld number `nth` of that rank, or on a new one.

    To take a wild from the pile, `rank` is that wild's and `naturals` counts its kind.
    """

    rank: Rank | None
    nth: int | None
    naturals: int
    wilds: int

    @property
    def meld_rank(self) -> Rank | None:
        return None if self.rank in WILDS else self.rank


class Position(NamedTuple):
    held: Mapping[Rank, int]
    melds: Shapes
    books: Books
    points: int
    """For melded cards and book bonuses."""
    owed: int
    """What the first meld still lacks of the minimum."""
    steps: tuple[Step, ...] = ()
    """How it came from the position that the seat is really in."""
    stage: Stage = Stage.TO_DISCARD
    thrown: Rank | None = None

    @classmethod
    def of(cls, view: SeatView) -> "Position":
        return cls.having(view, view.held, view.melds)

    @classmethod
    def having(cls, view: SeatView, held: Iterable[Card], melds: Melds) -> "Position":
        owed = 0 if melds else view.minimum
        return cls(counted(held), shapes(melds), Books.among(melds), worth(view.rules, melds), owed)

    @property
    def cards(self) -> int:
        return sum(self.held.values())

    @property
    def wilds(self) -> int:
        return self.held[TWO] + self.held[JOKER]

    def after(self, rules: Rules, step: Step) -> "Position":
        """Jokers are played before 2s: they do the same work, and are dearer to be caught with."""
        rank, nth, naturals, wilds = step
        held, books, laid = dict(self.held), self.books, 0
        if rank:
            held[rank] -= naturals
            laid += naturals * rules.values[rank]
        if wilds:
            jokers = min(wilds, held[JOKER])
            held[JOKER] -= jokers
            held[TWO] -= wilds - jokers
            laid += jokers * rules.values[JOKER] + (wilds - jokers) * rules.values[TWO]
        if rank in WILDS:
            rank, naturals, wilds = None, 0, naturals + wilds
        others = self.melds[rank]
        before = (0, 0) if nth is None else others[nth]
        shape = (before[0] + naturals, before[1] + wilds)
        at = len(others) if nth is None else nth
        melds = {**self.melds, rank: (*others[:at], shape, *others[at + 1 :])}
        bonus = 0
        if sum(before) < BOOK_SIZE <= sum(shape):
            kind = kind_of(shape)
            books = Books(
                *(count + (kind is of) for count, of in zip(books, MeldKind, strict=True))
            )
            prized = rank == "7" and kind is MeldKind.CLEAN
            bonus = (prized and rules.sevens_bonus) or kind_bonus(rules, kind)
        owed = max(self.owed - laid, 0)
        return Position(held, melds, books, self.points + laid + bonus, owed, (*self.steps, step))

    def receiving(self, cards: Iterable[Card]) -> "Position":
        held = dict(self.held)
        for card in cards:
            held[RANK_OF[card]] += 1
        return self._replace(held=held)

    def discarding(self, rank: Rank) -> "Position":
        held = {**self.held, rank: self.held[rank] - 1}
        return Position(
            held, self.melds, self.books, self.points, self.owed, self.steps, Stage.DISCARDED, rank
        )

    def collects(self, rank: Rank | None) -> bool:
        """Whether the side has an unfinished meld of that rank."""
        return any(sum(shape) < BOOK_SIZE for shape in self.melds.get(rank, ()))

    def may_start(self, rules: Rules, rank: Rank | None) -> bool:
        return not (rules.one_open_meld and self.collects(rank))

    def costly_three(self, rules: Rules) -> Rank | None:
        """The 3 to be rid of before anything else, if one is held."""
        black, red = rules.black_three_points, self.held[RED_THREE]
        if (
            self.held[BLACK_THREE]
            and black >= _COSTLY
            and (not red or black > rules.red_three_points)
        ):
            return BLACK_THREE
        return RED_THREE if red else None


def counted(cards: Iterable[Card]) -> dict[Rank, int]:
    counts = dict.fromkeys(RANKS, 0)
    for card in cards:
        counts[RANK_OF[card]] += 1
    return counts


def shapes(melds: Melds) -> Shapes:
    found: dict[Rank | None, tuple[Shape, ...]] = dict.fromkeys((*NATURALS, None), ())
    for meld in melds:
        found[meld.rank] += ((meld.naturals, meld.wilds),)
    return found


def kind_of(shape: Shape) -> MeldKind:
    naturals, wilds = shape
    if not naturals:
        return MeldKind.WILD
    return MeldKind.DIRTY if wilds else MeldKind.CLEAN


def worth(rules: Rules, melds: Melds) -> int:
    return sum(
        rules.points(meld.cards) + (meld.is_book and book_bonus(rules, meld)) for meld in melds
    )
