"""What to meld next: the first meld, then naturals, then wilds."""

from collections.abc import Iterator
from itertools import chain, islice

from engine import legality, plays
from engine.cards import WILD_CARDS
from engine.melds import Books
from engine.moves import Move, Placements
from engine.players import books, options, standing, wilds
from engine.views import SeatView

_PATIENT_ROUNDS = 4
"""How long it waits for a first meld that takes no more than one wild."""


def meld(view: SeatView) -> Move | None:
    """The next melding move of this turn, or None when it is time to discard."""
    return options.first_legal(view, _wanted(view))


def _wanted(view: SeatView) -> Iterator[Placements]:
    if not view.melds:
        return (first for first in islice(plays.openings(view), 1) if _worth_opening(view, first))
    ideas = chain(options.naturals(view), wilds.uses(view))
    return (idea for idea in ideas if idea and not _costs_a_wild_for_little(view, idea))


def _worth_opening(view: SeatView, placements: Placements) -> bool:
    spent = sum(meld.wilds for meld in legality.melds_after(view, placements) if meld.rank)
    waited = view.table.turns_played >= _PATIENT_ROUNDS * view.rules.players
    return spent <= 1 or waited or standing.end_is_near(view)


def _costs_a_wild_for_little(view: SeatView, placements: Placements) -> bool:
    """Whether the foot would be left with only wilds to discard, and no book be the nearer."""
    if not view.in_foot or WILD_CARDS.issuperset(view.held):
        return False
    if not WILD_CARDS.issuperset(plays.left_after(view, placements)):
        return False
    needed = books.kept_clean(view.rules, view.melds)
    if any(placement.target in needed for placement in placements):
        return False
    return Books.among(legality.melds_after(view, placements)) == Books.among(view.melds)
