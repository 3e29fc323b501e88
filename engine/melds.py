"""Melds and books, and what makes one sound."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Final, Literal, NamedTuple

from engine.cards import RANK_OF, THREES, WILD_CARDS, Card, Rank, rank_name
from engine.errors import IllegalMove
from engine.moves import Placement
from engine.rules import BOOK_SIZE, Rules


class MeldKind(StrEnum):
    CLEAN = "clean"
    DIRTY = "dirty"
    WILD = "wild"


@dataclass(frozen=True, slots=True)
class Meld:
    rank: Rank | None
    """None for a meld of wilds only."""
    cards: tuple[Card, ...]
    wilds: int

    @property
    def size(self) -> int:
        return len(self.cards)

    @property
    def naturals(self) -> int:
        return len(self.cards) - self.wilds

    @property
    def is_book(self) -> bool:
        return len(self.cards) >= BOOK_SIZE

    @property
    def kind(self) -> MeldKind:
        if self.rank is None:
            return MeldKind.WILD
        return MeldKind.DIRTY if self.wilds else MeldKind.CLEAN

    @property
    def is_sevens(self) -> bool:
        """Whether it is clean and of 7s, which some tables pay more for, or need."""
        return self.rank == "7" and not self.wilds

    @property
    def name(self) -> str:
        """As in "the meld of kings"."""
        return rank_name(self.rank, plural=True) if self.rank else "wilds"


Melds = tuple[Meld, ...]

SEVENS: Final = "7s"
Wanted = MeldKind | Literal["7s"] | None
"""A book that going out needs: of a kind, the clean one of 7s, or any."""


class Books(NamedTuple):
    """A count of books by kind."""

    clean: int
    dirty: int
    wild: int

    @classmethod
    def among(cls, melds: Iterable[Meld]) -> "Books":
        kinds = [meld.kind for meld in melds if meld.is_book]
        return cls(
            kinds.count(MeldKind.CLEAN), kinds.count(MeldKind.DIRTY), kinds.count(MeldKind.WILD)
        )

    @property
    def total(self) -> int:
        return self.clean + self.dirty + self.wild

    def missing(self, rules: Rules, *, sevens: bool) -> dict[Wanted, int]:
        """The books still needed to go out. `sevens` is whether a clean one is of 7s."""
        short: dict[Wanted, int] = {
            SEVENS: int(rules.need_sevens and not sevens),
            MeldKind.CLEAN: max(rules.need_clean - self.clean + (rules.need_sevens and sevens), 0),
            MeldKind.DIRTY: max(rules.need_dirty - self.dirty, 0),
            MeldKind.WILD: max(rules.need_wild - self.wild, 0),
        }
        short[None] = rules.need_books - self.total - sum(short.values())
        return {kind: count for kind, count in short.items() if count > 0}


def has_sevens(melds: Melds) -> bool:
    return any(meld.is_sevens and meld.is_book for meld in melds)


def books_missing(rules: Rules, melds: Melds) -> dict[Wanted, int]:
    return Books.among(melds).missing(rules, sevens=rules.need_sevens and has_sevens(melds))


def books_in_words(missing: dict[Wanted, int]) -> str:
    """The result of `books_missing` as "2 clean books and 1 book of any kind"."""
    parts = []
    for kind, count in missing.items():
        books = "book" if count == 1 else "books"
        if kind == SEVENS:
            parts.append("a clean book of 7s")
        elif kind is MeldKind.CLEAN and SEVENS in missing:
            parts.append(f"{count} other clean {books}")
        else:
            parts.append(f"{count} {kind} {books}" if kind else f"{count} {books} of any kind")
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def grown(rules: Rules, meld: Meld | None, cards: tuple[Card, ...]) -> Meld:
    """`meld` (or a new one) with `cards` added. Raises `IllegalMove` if that is not sound."""
    ranks, wilds = set(), meld.wilds if meld else 0
    for card in cards:
        if card in WILD_CARDS:
            wilds += 1
        else:
            ranks.add(RANK_OF[card])
    if not ranks.isdisjoint(THREES):
        raise IllegalMove("3s are never melded; they can only be discarded.")
    if meld and meld.rank is None and ranks:
        raise IllegalMove("A meld of wilds never takes a natural card.")
    if meld and meld.rank:
        ranks.add(meld.rank)
    if len(ranks) > 1:
        names = " and ".join(sorted(rank_name(rank, plural=True) for rank in ranks))
        raise IllegalMove(f"A meld holds one rank; this would mix {names}.")

    cards = meld.cards + cards if meld else cards
    rank, size, naturals = ranks.pop() if ranks else None, len(cards), len(cards) - wilds
    result = Meld(rank, cards, wilds)
    if rank is None and not rules.wild_melds:
        raise IllegalMove("Wilds cannot make a meld of their own; a meld needs two naturals.")
    if size < 3:
        raise IllegalMove(f"A new meld of {result.name} needs 3 cards; this has {size}.")
    if rules.meld_limit and size > rules.meld_limit:
        raise IllegalMove(
            f"A meld holds at most {rules.meld_limit} cards; "
            f"this would make {size} in the meld of {result.name}."
        )
    if rank and naturals < 2:
        raise IllegalMove(f"A meld of {result.name} needs at least two of them; this has one.")
    if rank and wilds and wilds > (most := rules.wilds_allowed(naturals)):
        raise IllegalMove(
            f"Too many wilds: a meld of {result.name} with {naturals} naturals "
            f"may hold {most}, and this would have {wilds}."
        )
    if meld and wilds and not meld.wilds and meld.is_book:
        raise IllegalMove(f"A wild cannot go on your clean book of {meld.name}.")
    return result


def placed(rules: Rules, melds: Melds, placement: Placement) -> Melds:
    """A side's melds after one placement. Raises `IllegalMove` if it is not sound."""
    at = placement.target
    if not placement.cards:
        raise IllegalMove("A placement needs at least one card.")
    if at is None:
        new = grown(rules, None, placement.cards)
        if not may_start(rules, melds, new.rank):
            raise IllegalMove(f"Finish your meld of {new.name} before you start another.")
        return (*melds, new)
    if not 0 <= at < len(melds):
        raise IllegalMove(f"There is no meld number {at + 1}; you have {len(melds)}.")
    return (*melds[:at], grown(rules, melds[at], placement.cards), *melds[at + 1 :])


def may_start(rules: Rules, melds: Melds, rank: Rank | None) -> bool:
    """Whether a side may start a meld of that rank, or with None of wilds."""
    return not rules.one_open_meld or all(meld.is_book for meld in melds if meld.rank == rank)


def room_for_wilds(rules: Rules, naturals: int) -> int:
    """The most wilds that one meld of so many naturals may hold."""
    allowed = rules.wilds_allowed(naturals)
    return min(allowed, rules.meld_limit - naturals) if rules.meld_limit else allowed


def fits(rules: Rules, meld: Meld | None, cards: Iterable[Card]) -> bool:
    cards = tuple(cards)
    if meld and cards and cards[0] not in WILD_CARDS and RANK_OF[cards[0]] != meld.rank:
        return False  # The usual case, and wording the refusal is most of the work.
    try:
        grown(rules, meld, cards)
    except IllegalMove:
        return False
    return True
