"""The expert's move with its reason, in one sentence."""

from dataclasses import dataclass

from engine.moves import Move, Verb
from engine.players.expert.deciding import Decision, decide
from engine.players.expert.reasons import discard, ending, meld, pile
from engine.views import SeatView


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: str


def advise(view: SeatView) -> Advice:
    """The expert's move for the seat to act, and why."""
    decision = decide(view)
    return Advice(decision.move, explain(decision))


def explain(decision: Decision) -> str:
    outlook, end = decision.outlook, decision.plan.position
    match decision.move.verb:
        case Verb.YES | Verb.NO:
            return ending.answer(decision)
        case Verb.DRAW:
            return f"Draw, because {pile.why_draw(decision)}."
        case Verb.TAKE:
            return f"Take the pile, because {pile.why_take(decision)}."
        case Verb.ASK:
            return f"Ask to go out, because {ending.why_go_out(outlook, end)}."
        case _ if decision.plan.goes_out:
            return f"Go out now, because {ending.why_go_out(outlook, end)}."
        case Verb.MELD:
            return meld.sentence(decision)
        case Verb.DISCARD:
            return discard.sentence(decision)
