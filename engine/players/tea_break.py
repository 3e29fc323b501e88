"""Plays for a person who is away, and leaves them their wilds and the say in going out."""

from collections.abc import Iterator
from itertools import islice

from engine import plays
from engine.cards import WILD_CARDS
from engine.moves import Move, Placements, Verb, cards_of
from engine.players import discarding, ending, melding, options, pile
from engine.views import Phase, SeatView


def stand_in(view: SeatView) -> Move:
    """The next move of the absent person's turn: `normal`'s, without wilds and without going out.

    A wild is played only from a hand that holds nothing else.
    """
    if view.table.unanswered:
        return ending.answer(view)
    if view.table.phase is Phase.DRAW:
        take = pile.take(view)
        return take if take and _spends_no_wild(take.placements) else Move(view.seat, Verb.DRAW)
    if WILD_CARDS.issuperset(view.held):
        return melding.meld(view) or discarding.discard(view)
    return options.first_legal(view, _natural_melds(view)) or discarding.discard(view)


def _natural_melds(view: SeatView) -> Iterator[Placements]:
    """Melds of naturals that leave something other than a wild to discard, or nothing at all."""
    for placements in options.naturals(view) if view.melds else islice(plays.openings(view), 1):
        left = plays.left_after(view, placements)
        if _spends_no_wild(placements) and not (left and WILD_CARDS.issuperset(left)):
            yield placements


def _spends_no_wild(placements: Placements) -> bool:
    return WILD_CARDS.isdisjoint(cards_of(placements))
