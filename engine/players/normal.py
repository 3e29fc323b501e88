"""The `normal` player: rules of thumb, with no memory and no card counting.

The Daily Deal's computers play this way, so its moves must never change.
"""

from engine.moves import Move, Verb
from engine.players import discarding, ending, melding, pile
from engine.views import Phase, SeatView


def choose(view: SeatView) -> Move:
    if view.table.unanswered:
        return ending.answer(view)
    if view.table.phase is Phase.DRAW:
        return pile.take(view) or Move(view.seat, Verb.DRAW)
    return ending.go_out(view) or melding.meld(view) or discarding.discard(view)
