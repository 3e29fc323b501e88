"""Looks back over one seat's hand for the decisions that cost it most.

The expert's network picks out the likeliest mistakes. Each is then tried against the expert's move
on the same guesses at the hidden cards, played on to the seat's next turn. The picking uses none of
those guesses, so a lucky sample cannot be what got a decision picked.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import mean, variance
from typing import NamedTuple

from engine.deal import Deal
from engine.guessing import guessed_deal
from engine.moves import Move, Verb
from engine.players.expert.deciding import Decision, choose, decide
from engine.players.expert.outlook import Outlook
from engine.players.expert.planning import Plan
from engine.players.expert.second_opinion import appraise, objection
from engine.players.expert.stakes import Stakes
from engine.views import SeatView

_NETWORK_ERROR = 20
"""About how far two trained networks disagree on a cost. No number of trials removes it."""
_GAME = 2000
"""What winning counts for in points, where one of the two moves would end the game."""
_SUSPECTS = 6
_MOVES = 3000
"""How many moves may be played in trials, over all suspects."""
_FEWEST_TRIALS, _MOST_TRIALS = 8, 100
_TO_95_PERCENT = 2.0
_TO_REPORT = 2.8
"""Standard errors. It is stricter than 95% because up to `_SUSPECTS` are put to the test."""


@dataclass(frozen=True, slots=True)
class Difference:
    index: int
    """Which of the decisions it was."""
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    """The expert's moves from the same view, until its turn ends or it would see a new card."""
    reason: str
    cost: int
    """In points."""
    noise: int
    """Half the width of the cost's 95% interval."""


class _Suspect(NamedTuple):
    at: int
    move: Move
    plan: Plan
    expert: Decision
    game_at_stake: bool

    @property
    def likely_cost(self) -> int:
        outlook, stake = self.expert.outlook, self.game_at_stake
        return _worth(outlook, self.expert.plan, stake) - _worth(outlook, self.plan, stake)


def review(decisions: Sequence[tuple[SeatView, Move]], most: int = 3) -> tuple[Difference, ...]:
    """Where a seat's moves cost most against the expert's, costliest first.

    `decisions` are the seat's own in one hand: each view, and the move made from it. A move is
    charged only with what the rest of the turn could not mend, so the order of melds never counts.
    Asking and answering "May I go out?" are not judged.
    """
    found = (_suspect(at, view, move) for at, (view, move) in enumerate(decisions))
    suspects = [each for each in found if each and each.likely_cost >= 2 * _NETWORK_ERROR]
    suspects = sorted(suspects, key=lambda each: -each.likely_cost)[:_SUSPECTS]
    tried = (_tried(suspect, _MOVES // len(suspects)) for suspect in suspects)
    return tuple(sorted(filter(None, tried), key=lambda difference: -difference.cost)[:most])


def _suspect(at: int, view: SeatView, move: Move) -> _Suspect | None:
    if move.verb in (Verb.ASK, Verb.YES, Verb.NO) or (expert := decide(view)).move == move:
        return None
    plan = appraise(expert, move)
    at_stake = any(
        each.goes_out and not Stakes.of(expert.outlook, each).hands_left
        for each in (plan, expert.plan)
    )
    return _Suspect(at, move, plan, expert, at_stake)


def _tried(suspect: _Suspect, budget: int) -> Difference | None:
    """The difference, if about `budget` moves of trials bear it out."""
    expert, view = suspect.expert, suspect.expert.outlook.view
    costs: list[int] = []
    while len(costs) < _FEWEST_TRIALS or (budget > 0 and len(costs) < _MOST_TRIALS):
        deal = guessed_deal(view, expert.outlook.memory, f"{suspect.at}/{len(costs)}")
        worths = []
        for move in (expert.move, suspect.move):
            end, moves = _to_next_turn(deal.play(move), view)
            worths.append(_worth_at(end.view(view.seat), suspect.game_at_stake))
            budget -= moves
        costs.append(worths[0] - worths[1])

    cost, error = mean(costs), sqrt(variance(costs) / len(costs) + _NETWORK_ERROR**2)
    if cost < _TO_REPORT * error:
        return None
    return Difference(
        suspect.at,
        (suspect.move,),
        _expert_line(deal, expert.move),
        objection(expert, suspect.move, suspect.plan),
        round(cost),
        ceil(_TO_95_PERCENT * error),
    )


def _to_next_turn(deal: Deal, view: SeatView) -> tuple[Deal, int]:
    """Experts play on to the seat's next turn or the end. Also gives how many moves that was."""
    next_turn, moves = view.table.turns_played + view.rules.players, 2
    while not deal.table.outcome and deal.table.turns_played < next_turn:
        deal = deal.play(choose(deal.view(deal.table.to_act)))
        moves += 1
    return deal, moves


def _worth_at(view: SeatView, game_at_stake: bool) -> int:
    table = view.table
    if not table.outcome:
        decision = decide(view)
        return _worth(decision.outlook, decision.plan, game_at_stake)
    others = [score.total for score in table.outcome.scores]
    margin = others.pop(view.side) - sum(others) // len(others)
    if not game_at_stake:
        return margin
    ahead = table.totals[view.side] == max(table.totals)
    return margin + (_GAME * ahead if table.winners else _GAME // 2)


def _worth(outlook: Outlook, plan: Plan, game_at_stake: bool) -> int:
    return plan.margin + (round(_GAME * Stakes.of(outlook, plan).chance) if game_at_stake else 0)


def _expert_line(deal: Deal, first: Move) -> tuple[Move, ...]:
    line, seat = [first], first.seat
    foot = deal.feet[seat]
    while line[-1].verb in (Verb.MELD, Verb.TAKE):
        deal = deal.play(line[-1])
        if deal.table.outcome or deal.feet[seat] != foot:
            break
        line.append(choose(deal.view(seat)))
    return tuple(line)
