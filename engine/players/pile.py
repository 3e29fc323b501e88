"""Whether to take the pile, and with what."""

from itertools import islice

from engine import judge, plays
from engine.moves import Move
from engine.players import options
from engine.views import SeatView


def take(view: SeatView, *, wilds: bool = True) -> Move | None:
    """The move that takes the pile, if it can be taken and is worth having."""
    if judge.pile_obstacle(view) or not _worth_taking(view):
        return None
    if view.melds:
        return options.first_legal(view, [(plays.pile_pairs(view)[0],)], taking=True)
    return options.first_legal(view, islice(plays.openings(view, taking=True), 1), taking=True)


def _worth_taking(view: SeatView) -> bool:
    return True
