"""Figures that the network is told both of its own side and of the others."""

from collections.abc import Mapping

from engine.cards import NATURALS, Rank
from engine.players.expert.position import Shapes
from engine.players.expert.progress import Progress, progress
from engine.rules import BOOK_SIZE


def dirty_melds(melds: Shapes) -> list[Progress]:
    """The progress of each natural rank that has an unfinished dirty meld."""
    return [found for rank in NATURALS if melds[rank] and (found := progress(melds[rank])).dirty]


def wild_places(dirty: list[Progress], book_wilds: int) -> int:
    return sum(max(min(book_wilds - each.dirty_wilds, BOOK_SIZE - each.dirty), 0) for each in dirty)


def clean_short(books: int, melds: Shapes, held: Mapping[Rank, int]) -> int:
    if not books:
        return 0
    sizes = sorted([progress(melds[rank]).clean + held[rank] for rank in NATURALS])
    return sum(BOOK_SIZE - size for size in sizes[-books:] if size < BOOK_SIZE)


def coarse(count: int, fine: int) -> int:
    """Exact up to `fine`, and in threes beyond."""
    return count if count < fine else fine + (count - fine) // 3


def minimum_level(minimum: int, *, opened: bool) -> int:
    return 0 if opened else 1 + minimum // 30
