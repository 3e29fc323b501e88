"""The computer players. Each is a function of one seat's view, so it cannot cheat or waver."""

from collections.abc import Callable
from typing import TypeAlias

from engine.moves import Move
from engine.players import easy, expert, normal
from engine.players.expert import Advice, advise
from engine.players.tea_break import stand_in
from engine.views import SeatView

__all__ = ["CHOOSERS", "LEVELS", "Advice", "Chooser", "advise", "choose", "stand_in"]

Chooser: TypeAlias = Callable[[SeatView], Move]
"""Gives the next move of the seat to act."""

CHOOSERS: dict[str, Chooser] = {
    "easy": easy.choose,
    "normal": normal.choose,
    "expert": expert.choose,
}
LEVELS: tuple[str, ...] = tuple(CHOOSERS)


def choose(level: str, view: SeatView) -> Move:
    """The move a computer of that level makes. `view` must be that of the seat to act."""
    if level not in CHOOSERS:
        levels = f"{', '.join(LEVELS[:-1])} or {LEVELS[-1]}"
        raise ValueError(f"There is no computer level {level!r}; choose {levels}.")
    return CHOOSERS[level](view)
