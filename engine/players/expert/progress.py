"""How far a side's melds are toward being the books it needs."""

from functools import lru_cache
from typing import NamedTuple

from engine.melds import Books
from engine.players.expert.position import Shape, Shapes
from engine.rules import BOOK_SIZE, Rules


class Progress(NamedTuple):
    """Of one rank."""

    clean: int
    """The size of its longest unfinished clean meld."""
    dirty: int
    """The same with wilds in it, and how many those are."""
    dirty_wilds: int
    unfinished: int
    books: int


@lru_cache(maxsize=4096)
def progress(shapes: tuple[Shape, ...]) -> Progress:
    unfinished = [shape for shape in shapes if sum(shape) < BOOK_SIZE]
    clean = max((naturals for naturals, wilds in unfinished if not wilds), default=0)
    dirty = max((shape for shape in unfinished if shape[1]), key=sum, default=(0, 0))
    return Progress(clean, sum(dirty), dirty[1], len(unfinished), len(shapes) - len(unfinished))


class Needs(NamedTuple):
    """The books a side lacks for going out: in all, and of each kind."""

    books: int
    clean: int
    dirty: int
    wild: int


def needs(rules: Rules, books: Books) -> Needs:
    clean = max(rules.need_clean - books.clean, 0)
    dirty = max(rules.need_dirty - books.dirty, 0)
    wild = max(rules.need_wild - books.wild, 0)
    return Needs(max(clean + dirty + wild, rules.need_books - books.total), clean, dirty, wild)


def cards_short(lacking: Needs, melds: Shapes) -> int:
    """How many cards the side's longest melds are from being the books it lacks."""
    if not lacking.books:
        return 0
    clean: list[int] = []
    dirty: list[int] = []
    wild: list[int] = []
    for shapes in melds.values():
        for naturals, wilds in shapes:
            if naturals + wilds < BOOK_SIZE:
                (clean if not wilds else dirty if naturals else wild).append(naturals + wilds)
    clean.sort(reverse=True)
    wild.sort(reverse=True)
    others = sorted(clean[lacking.clean :] + dirty, reverse=True)
    counted = others[: lacking.books - lacking.clean - lacking.wild]
    return BOOK_SIZE * lacking.books - sum(clean[: lacking.clean] + wild[: lacking.wild] + counted)
