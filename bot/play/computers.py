"""Computers playing their seats. Worker processes import this, so it needs only the engine."""

from collections.abc import Mapping

from engine.deal import Deal
from engine.moves import Move
from engine.players import Chooser


def moves_from(
    deal: Deal, seats: Mapping[int, Chooser], this_turn_only: bool = False
) -> list[Move]:
    """The moves of those seats, until the hand ends or another seat has to act."""
    turn, moves = deal.table.turns_played, []
    while not deal.table.outcome and (seat := deal.table.to_act) in seats:
        if this_turn_only and deal.table.turns_played != turn:
            break
        moves.append(seats[seat](deal.view(seat)))
        deal = deal.play(moves[-1])
    return moves
