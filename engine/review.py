"""Looks back over one seat's hand for the decisions that cost it most."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import WILD_CARDS, points
from engine.moves import Move
from engine.players import advise
from engine.views import SeatView


@dataclass(frozen=True, slots=True)
class Difference:
    index: int
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    reason: str
    cost: int
    noise: int


def review(decisions: Sequence[tuple[SeatView, Move]], most: int = 3) -> tuple[Difference, ...]:
    """The wilds thrown away that the expert would have kept, costliest first."""
    found = []
    for index, (view, move) in enumerate(decisions):
        if move.card in WILD_CARDS and (advice := advise(view)).move != move:
            cost = points([move.card])
            found.append(Difference(index, (move,), (advice.move,), advice.reason, cost, 0))
    return tuple(sorted(found, key=lambda difference: -difference.cost)[:most])
