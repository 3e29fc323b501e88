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
    """The books a side lacks for going out: in all, and of each kind.

    A book of 7s that is needed counts as one more clean book.
    """

    books: int
    clean: int
    dirty: int
    wild: int
    sevens: bool


def lacks_sevens(rules: Rules, melds: Shapes) -> bool:
    return rules.need_sevens and all(wilds or size < BOOK_SIZE for size, wilds in melds["7"])


def needs(rules: Rules, books: Books, melds: Shapes) -> Needs:
    sevens = lacks_sevens(rules, melds)
    clean = max(rules.need_clean + rules.need_sevens - books.clean, int(sevens))
    dirty = max(rules.need_dirty - books.dirty, 0)
    wild = max(rules.need_wild - books.wild, 0)
    in_all = max(clean + dirty + wild, rules.need_books - books.total)
    return Needs(in_all, clean, dirty, wild, sevens)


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
    if lacking.sevens:  # One of the clean books must be theirs, however short they are.
        if sevens := progress(melds["7"]).clean:
            clean.remove(sevens)
        clean.insert(0, sevens)
    others = sorted(clean[lacking.clean :] + dirty, reverse=True)
    counted = others[: lacking.books - lacking.clean - lacking.wild]
    return BOOK_SIZE * lacking.books - sum(clean[: lacking.clean] + wild[: lacking.wild] + counted)
