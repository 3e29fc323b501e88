"""Plays for a person who is away, and leaves them their wilds and the say in going out."""

from itertools import islice

from engine import plays
from engine.cards import WILD_CARDS, Card
from engine.moves import Move, Placements, Verb, cards_of
from engine.players import discarding, ending, options, pile
from engine.views import Phase, SeatView


def stand_in(view: SeatView) -> Move:
    """The next move of the absent person's turn: `normal`'s, without wilds and without going out.

    It parts with a wild only to discard from a hand that holds nothing else.
    """
    if view.table.unanswered:
        return ending.answer(view)
    if view.table.phase is Phase.DRAW:
        take = pile.take(view)
        if take and _spares_wilds(view, take.placements, view.table.pile_on_offer[:-1]):
            return take
        return Move(view.seat, Verb.DRAW)
    melds = options.naturals(view) if view.melds else islice(plays.openings(view), 1)
    sparing = (placements for placements in melds if _spares_wilds(view, placements))
    return options.first_legal(view, sparing) or discarding.discard(view)


def _spares_wilds(view: SeatView, placements: Placements, arriving: tuple[Card, ...] = ()) -> bool:
    """Whether it lays no wild, and does not leave only wilds to discard."""
    left = plays.left_after(view, placements) + arriving
    stranded = bool(left) and WILD_CARDS.issuperset(left)
    return WILD_CARDS.isdisjoint(cards_of(placements)) and not stranded
