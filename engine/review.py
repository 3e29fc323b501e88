"""Looks back over one seat's hand for the decisions that cost it most.

The expert's network picks out the likeliest mistakes. Each is then tried against the expert's move
on the same guesses at the hidden cards, played on to the seat's next turn. The picking uses none of
those guesses, so a lucky sample cannot be what got a decision picked.

Its work is counted, not timed, so a review is the same on every machine and short under any rules.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil, sqrt
from statistics import mean, variance
from typing import NamedTuple

from engine import legality
from engine.analysis.guessing import guessed_deal
from engine.cards import RANK_OF
from engine.deal import Deal
from engine.moves import Move, Verb
from engine.players.expert.deciding import Decision, choose, decide
from engine.players.expert.outlook import Outlook
from engine.players.expert.planning import Plan
from engine.players.expert.second_opinion import appraise, objection
from engine.players.expert.stakes import Stakes
from engine.views import Phase, SeatView

_NETWORK_ERROR = 20
"""About how far two trained networks disagree on a cost. No number of trials removes it."""
_GAME = 2000
"""What winning counts for in points, where one of the two moves would end the game."""
_SUSPECTS = 6
_MOVES = 2400
"""The work to share among the suspects' trials, in simple moves: see `_work`."""
_MOST_IN_TRIALS = 3200
"""The trials stop here, even if a suspect has not had its fewest."""
_MOST_IN_PICKING = 800
_MOST_IN_ONE = 30
"""A decision that takes more, with some 60 cards in hand, could not be given enough trials."""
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


class _Spent(Exception):
    pass


class _Allowance:
    def __init__(self) -> None:
        self.left: float = _MOST_IN_TRIALS

    def charged(self, view: SeatView) -> SeatView:
        """The same view, once the work of deciding on it is paid for. Raises `_Spent`."""
        self.left -= _work(view)
        if self.left < 0:
            raise _Spent
        return view


def review(decisions: Sequence[tuple[SeatView, Move]], most: int = 3) -> tuple[Difference, ...]:
    """Where a seat's moves cost most against the expert's, costliest first.

    `decisions` are the seat's own in one hand: each view, and the move made from it. A move is
    charged only with what the rest of the turn could not mend, so the order of melds never counts.
    Asking and answering "May I go out?" are not judged.
    """
    found = (_suspect(at, *decisions[at]) for at in examined(decisions))
    suspects = [each for each in found if each and each.likely_cost >= 2 * _NETWORK_ERROR]
    suspects = sorted(suspects, key=lambda each: -each.likely_cost)[:_SUSPECTS]
    allowance = _Allowance()
    tried = (
        _tried(each, _rest_of_turn(decisions, each.at), allowance, _MOVES / len(suspects))
        for each in suspects
    )
    return tuple(sorted(filter(None, tried), key=lambda difference: -difference.cost)[:most])


def examined(decisions: Sequence[tuple[SeatView, Move]]) -> list[int]:
    """Which decisions a review looks at: all, unless the hand was very long or very large."""
    works = sorted((_work(view), at) for at, (view, _) in enumerate(decisions))
    totals = accumulate(work for work, _ in works)
    return sorted(
        at
        for (work, at), total in zip(works, totals, strict=True)
        if work <= _MOST_IN_ONE and total <= _MOST_IN_PICKING
    )


def _work(view: SeatView) -> float:
    """About how many simple moves the expert's decision is worth. It grows with the cards held."""
    table, cards, plans = view.table, len(view.held), 1
    if table.phase is Phase.DRAW and not table.unanswered:
        if legality.pile_obstacle(view):
            return 0.4
        cards, plans = cards + len(table.pile_on_offer), 2
    return 1 + len(table.events) / 800 + plans * (cards / 6 + cards * cards / 200)


def _rest_of_turn(decisions: Sequence[tuple[SeatView, Move]], at: int) -> list[Move]:
    """That decision's move, and those that followed straight on from it."""
    moves, first = [decisions[at][1]], decisions[at][0]
    for (before, made), (view, move) in pairwise(decisions[at:]):
        if made.verb not in (Verb.MELD, Verb.TAKE, Verb.ASK):
            break
        laid = legality.melds_after(before, made.placements, taking=made.verb is Verb.TAKE)
        if view.table.turns_played != first.table.turns_played or view.melds != laid:
            break
        moves.append(move)
    return moves


def _suspect(at: int, view: SeatView, move: Move) -> _Suspect | None:
    if move.verb in (Verb.ASK, Verb.YES, Verb.NO):
        return None
    if move.verb is Verb.DRAW and legality.pile_obstacle(view):
        return None
    if (expert := decide(view)).move == move:
        return None
    if move.card and expert.move.card and RANK_OF[move.card] == RANK_OF[expert.move.card]:
        return None
    plan = appraise(expert, move)
    at_stake = any(
        each.goes_out and not Stakes.of(expert.outlook, each).hands_left
        for each in (plan, expert.plan)
    )
    return _Suspect(at, move, plan, expert, at_stake)


def _tried(
    suspect: _Suspect, played: list[Move], allowance: _Allowance, share: float
) -> Difference | None:
    """The difference, if about `share` of work in trials bears it out."""
    expert, view = suspect.expert, suspect.expert.outlook.view
    costs: list[int] = []
    enough = allowance.left - share
    with suppress(_Spent):
        while len(costs) < (_MOST_TRIALS if allowance.left > enough else _FEWEST_TRIALS):
            allowance.charged(view)
            deal = guessed_deal(view, expert.outlook.memory, f"{suspect.at}/{len(costs)}")
            worths = []
            for move in (expert.move, suspect.move):
                end = _to_next_turn(deal.play(move), view, allowance).view(view.seat)
                worths.append(_worth_at(allowance.charged(end), suspect.game_at_stake))
            costs.append(worths[0] - worths[1])
    if len(costs) < _FEWEST_TRIALS:
        return None

    cost, error = mean(costs), sqrt(variance(costs) / len(costs) + _NETWORK_ERROR**2)
    if cost < _TO_REPORT * error:
        return None
    better = _expert_line(deal, expert.move)
    if not (reason := objection(expert, suspect.plan, played, better)):
        return None
    noise = ceil(_TO_95_PERCENT * error)
    return Difference(suspect.at, (suspect.move,), better, reason, round(cost), noise)


def _to_next_turn(deal: Deal, view: SeatView, allowance: _Allowance) -> Deal:
    """Experts play on to the seat's next turn or the end."""
    next_turn = view.table.turns_played + view.rules.players
    while not deal.table.outcome and deal.table.turns_played < next_turn:
        deal = deal.play(choose(allowance.charged(deal.view(deal.table.to_act))))
    return deal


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
