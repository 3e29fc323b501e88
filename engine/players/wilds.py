"""Where wilds go: on the wild book, to finish dirty books, and to clear the way to the foot."""

from collections.abc import Iterator

from engine import plays
from engine.cards import NATURALS, THREES, by_rank
from engine.melds import MeldKind, books_missing
from engine.moves import Placement, Placements
from engine.players import books, options, standing
from engine.rules import BOOK_SIZE
from engine.views import SeatView

_SPARE_CLEAN = 2
"""Clean melds kept free of wilds beyond those that going out needs."""
_WILDS_FOR_A_BOOK = 2
"""The most it spends at once to finish a book while there is time to wait for naturals."""
_WILDS_FOR_A_SPARE_WILD_BOOK = 5
"""How many it must hold to start a wild book that going out does not need."""


def uses(view: SeatView) -> Iterator[Placements]:
    """Ways to play wilds, the best first, once the naturals are laid."""
    held = len(plays.wilds_in(view.held))
    if not held:
        return
    hurry = standing.end_is_near(view)
    needed = MeldKind.WILD in books_missing(view.rules, view.melds)
    yield from _wild_book(view, needed=needed)
    if hurry or not needed:
        yield from _dirty_books(view, hurry=hurry)

    # The foot is worth a wild or two: spend them when that reaches it this turn. So is going out,
    # from a foot with more wilds in it than the search for a way out takes on.
    racing = not view.in_foot or not options.searchable(view)
    if hurry or (racing and _discards_to_empty(view) <= 1) or held == len(view.held):
        yield from options.pairs_with_a_wild(view)
        yield from (options.one_wild(view, at) for at in _least_harm(view))


def _wild_book(view: SeatView, *, needed: bool) -> Iterator[Placements]:
    wilds = tuple(plays.wilds_in(view.held))
    started = [at for at in books.unfinished(view.melds) if view.melds[at].kind is MeldKind.WILD]
    for at in started[:1]:
        yield options.finishing(view, at)
        if needed or not books_missing(view.rules, view.melds):
            yield options.one_wild(view, at)
    enough = 3 if needed else _WILDS_FOR_A_SPARE_WILD_BOOK
    if view.rules.wild_melds and not started and len(wilds) >= enough:
        yield (Placement(None, wilds[:BOOK_SIZE]),)


def _dirty_books(view: SeatView, *, hurry: bool) -> Iterator[Placements]:
    kept = books.kept_clean(view.rules, view.melds, spare=0 if hurry else _SPARE_CLEAN)
    if view.table.last_turn:
        kept = []  # The hand ends with this turn, so no meld will be finished clean.
    for at in books.unfinished(view.melds):
        if at not in kept and (hurry or BOOK_SIZE - view.melds[at].size <= _WILDS_FOR_A_BOOK):
            yield options.finishing(view, at)


def _least_harm(view: SeatView) -> list[int]:
    """Where to be rid of a wild: a wild or dirty meld, a growing book, the shortest clean meld."""
    melds = view.melds
    unfinished, kept = books.unfinished(melds), books.kept_clean(view.rules, melds)
    return [
        *(at for at in unfinished if melds[at].wilds),
        *(at for at, meld in enumerate(melds) if meld.is_book and meld.wilds),
        *(at for at in reversed(unfinished) if not melds[at].wilds and at not in kept),
    ]


def _discards_to_empty(view: SeatView) -> int:
    """How many held cards no wild can help down: 3s, odd cards, and pairs beyond the wilds."""
    groups = by_rank(view.held)
    threes = sum(len(groups.get(rank, ())) for rank in THREES)
    counts = [len(groups.get(rank, ())) for rank in NATURALS]
    return threes + counts.count(1) + 2 * max(counts.count(2) - len(plays.wilds_in(view.held)), 0)
