"""The `expert` player, and its reasons."""

from dataclasses import dataclass

from engine.moves import Move, Verb
from engine.players import normal
from engine.views import SeatView

_REASONS = {
    Verb.DRAW: "Draw, because the pile has nothing to offer you now.",
    Verb.TAKE: "Take the pile, because it brings more cards to meld than a draw.",
    Verb.MELD: "Meld these, because they bring your side closer to its books.",
    Verb.DISCARD: "Discard this, because it is the card of least use to your side.",
    Verb.ASK: "Ask your partner, because you have the cards to go out.",
    Verb.YES: "Say yes, because there is little to gain by waiting.",
    Verb.NO: "Say no, because your side gains by playing on.",
}


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: str


def choose(view: SeatView) -> Move:
    return normal.choose(view)


def advise(view: SeatView) -> Advice:
    """The expert's move for the seat to act, and why."""
    move = choose(view)
    return Advice(move, _REASONS[move.verb])
