"""Rates the decisions of a finished hand. docs/computer-players.md describes the method."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.analysis.charges import Charge, charges
from engine.analysis.costs import Prices
from engine.analysis.habits import HABIT_WORDS, Habit
from engine.analysis.stretches import played_by, stretches
from engine.deal import Deal
from engine.game import Log
from engine.moves import TALK, Move
from engine.players import Chooser, easy, normal
from engine.views import TableView

__all__ = [
    "FEWEST_DECISIONS",
    "HABIT_WORDS",
    "JUDGE",
    "Habit",
    "Rating",
    "rate_hand",
    "rate_people",
    "rate_seats",
]

JUDGE: int = 5
"""Names this way of rating. Raise it with any change that alters a rating."""

FEWEST_DECISIONS = 4
"""A hand in which the person made fewer real decisions of their own has no Skill."""

_YARDSTICKS = (normal.choose, easy.choose)
_LEEWAY = 400
"""Added to what the yardsticks lose, so that one slip in a very easy hand is no disaster."""
_YARDSTICK_LOSS_CAP = 200
"""Caps one decision's loss, since a chance passed up comes round every turn."""
_HOPELESS, _LOWEST_CEILING = 250, 15
"""However hard the hand, Skill's ceiling falls as the points lost a turn near the first."""
_MOST_IF_ABSENT = 50
_SHARE_FOR_FULL_SKILL = 75
"""The percentage of the seat's decisions that a person must make alone to reach 100."""
_SHORT_BREAK = 2
"""So many decisions left out, about one turn's, do not spoil a hand that is otherwise perfect."""


@dataclass(frozen=True)
class Rating:
    skill: int | None
    """From 0 to 100. None if `decisions` is under `FEWEST_DECISIONS`."""
    lost: int
    """The expected margin that their decisions gave up, in points."""
    habits: Mapping[Habit, int]
    """The part of `lost` that each habit cost. Some of it may fit none."""
    decisions: int = field(default=0, compare=False)
    """How many real decisions were the person's own."""
    left_out: int = field(default=0, compare=False)
    """How many more were hinted or made by a computer."""
    tentative: int = field(default=100, compare=False)
    """What Skill comes to however few the decisions were."""


_Replay = list[tuple[Deal, Move]]
"""Each move of a hand, with the deal before it."""


class _Judged(NamedTuple):
    charges: list[Charge]
    decisions: int
    turns: int
    difficulty: int
    """The mean of what the yardsticks would have lost in the same positions, each capped."""
    usual_loss: int
    """The mean of what the yardsticks would have lost, with no cap."""


def rate_hand(log: Log, seat: int, own: Collection[int] | None = None) -> Rating:
    """`own` has the indexes in `log.moves` that the person made; None means all of the seat's."""
    return rate_people(log, {seat: own})[seat]


def rate_people(log: Log, own: Mapping[int, Collection[int] | None]) -> dict[int, Rating]:
    """`rate_hand` for each of those seats, in less time."""
    table, replay = log.deal.table, [(deal, move) for deal, move, _ in log.replayed()]
    if not table.outcome:
        raise ValueError("Only a finished hand can be rated.")
    return {seat: _rate(table, replay, seat, moves) for seat, moves in own.items()}


def rate_seats(log: Log) -> list[Rating]:
    return list(rate_people(log, dict.fromkeys(range(log.deal.table.rules.players))).values())


def _rate(table: TableView, replay: _Replay, seat: int, own: Collection[int] | None) -> Rating:
    if not 0 <= seat < (players := table.rules.players):
        raise ValueError(f"There is no seat {seat} at a table of {players}.")
    seats = [at for at, (_, move) in enumerate(replay) if move.seat == seat]
    mine = _judged([replay[at] for at in seats if own is None or at in own])
    others = _judged([replay[at] for at in seats if own is not None and at not in own])
    lost, habits = 0, Counter[Habit]()
    for charge in mine.charges:
        lost += charge.weight * charge.cost.points
        if charge.cost.habit:
            habits[charge.cost.habit] += charge.weight * charge.cost.points
    tentative = _skill(lost, mine, others) if mine.decisions else 100
    skill = tentative if mine.decisions >= FEWEST_DECISIONS else None
    costliest = dict(habits.most_common())
    return Rating(skill, lost, costliest, mine.decisions, others.decisions, tentative)


def _judged(moves: _Replay) -> _Judged:
    found = list(charges([(deal.view(move.seat), move) for deal, move in moves]))
    losses = [
        (each.weight, _yardstick_loss(chooser, moves[each.stretch.indexes[0]][0], each.prices))
        for each in found
        if not each.stretch.follows
        for chooser in _YARDSTICKS
    ]
    capped = sum(weight * min(loss, _YARDSTICK_LOSS_CAP) for weight, loss in losses)
    return _Judged(
        found,
        decisions=sum(each.weight for each in found),
        turns=len({deal.table.turns_played for deal, move in moves if move.verb not in TALK}),
        difficulty=capped // len(_YARDSTICKS),
        usual_loss=sum(weight * loss for weight, loss in losses) // len(_YARDSTICKS),
    )


def _yardstick_loss(chooser: Chooser, start: Deal, prices: Prices) -> int:
    costs = (
        (Prices(each.views[0]) if each.follows else prices).of(each)
        for each in stretches(played_by(chooser, start))
    )
    return sum(cost.points for cost in costs if cost)


def _skill(lost: int, mine: _Judged, others: _Judged) -> int:
    """The lower of Skill on their own decisions, and Skill with the yardsticks making the rest.

    The second is what keeps a hint on each hard decision from raising it.
    """
    share = mine.decisions / (mine.decisions + others.decisions)
    presumed = others.usual_loss if lost or others.decisions > _SHORT_BREAK else 0
    skill = min(
        _scale(lost, mine.difficulty + share * _LEEWAY),
        _scale(lost + presumed, mine.difficulty + others.difficulty + _LEEWAY),
        max(_LOWEST_CEILING, 100 - 100 * lost / (_HOPELESS * mine.turns)),
        max(_MOST_IF_ABSENT, 100 * 100 * share / _SHARE_FOR_FULL_SKILL),
    )
    # Throwing away a certain win halves Skill.
    skill *= 1 - min(sum(each.chance_lost for each in mine.charges), 100) / 200
    return min(round(skill), 99 if lost else 100)


def _scale(lost: int, halfway: float) -> float:
    return 100 * halfway / (halfway + lost)
