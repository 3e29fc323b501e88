"""Computers playing their seats. Worker processes import this, so it needs only the engine."""

from collections.abc import Mapping

from bot.features.lesson import teacher
from engine import players
from engine.deal import Deal
from engine.moves import Move
from engine.players import Chooser

EXPERT = "expert"
STAND_IN = "stand-in"
TEACHER = "teacher"

CHOOSERS: dict[str, Chooser] = {
    **players.CHOOSERS,
    STAND_IN: players.stand_in,
    TEACHER: teacher.choose,
}


def moves_from(deal: Deal, levels: Mapping[int, str], this_turn_only: bool = False) -> list[Move]:
    """The moves of the seats in `levels`, until the hand ends or another seat has to act."""
    turn, moves = deal.table.turns_played, []
    while not deal.table.outcome and (seat := deal.table.to_act) in levels:
        if this_turn_only and deal.table.turns_played != turn:
            break
        moves.append(CHOOSERS[levels[seat]](deal.view(seat)))
        deal = deal.play(moves[-1])
    return moves
