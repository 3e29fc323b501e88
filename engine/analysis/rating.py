"""Rates the decisions of a finished hand. docs/computer-players.md describes the method."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine import legality
from engine.analysis.costs import Cost, Prices
from engine.analysis.habits import HABIT_WORDS, Habit
from engine.analysis.stretches import PlayedTurn, Replay, Stretch, played_by, replayed, turns
from engine.game import Log
from engine.players import easy, normal
from engine.views import TableView

__all__ = [
    "HABIT_WORDS",
    "JUDGE",
    "Habit",
    "Rating",
    "rate_hand",
    "rate_people",
    "rate_seats",
]

JUDGE: int = 2
"""Names this way of rating. Raise it with any change that alters a rating."""

_YARDSTICKS = (normal.choose, easy.choose)
_LEEWAY = 400
"""Added to what the yardsticks lose, so that one slip in a very easy hand is no disaster."""
_MOST_A_STRETCH = 200
"""That a yardstick's loss counts for. A chance passed up comes round again every turn."""
_HOPELESS, _LOWEST_CEILING = 250, 15
"""However hard the hand, Skill's ceiling falls as the points lost a turn near the first."""
_MOST_IF_ABSENT = 50
_SHARE_FOR_FULL_SKILL = 75
"""The percentage of the seat's turns that a person must play to reach 100."""
_MOST_WORK = 1000
"""For one seat, as `_work` counts it. An ordinary hand takes under 100."""


@dataclass(frozen=True)
class Rating:
    skill: int | None
    """From 0 to 100. None if the person made no real decision."""
    lost: int
    """The expected margin that their decisions gave up, in points."""
    habits: Mapping[Habit, int]
    """The part of `lost` that each habit cost. Some of it may fit none."""


def rate_hand(log: Log, seat: int, own: Collection[int] | None = None) -> Rating:
    """`own` has the indexes in `log.moves` that the person made; None means all of the seat's."""
    return rate_people(log, {seat: own})[seat]


def rate_people(log: Log, own: Mapping[int, Collection[int] | None]) -> dict[int, Rating]:
    """`rate_hand` for each of those seats, in less time."""
    table, replay = log.deal.table, replayed(log)
    if not table.outcome:
        raise ValueError("Only a finished hand can be rated.")
    return {seat: _rate(table, replay, seat, moves) for seat, moves in own.items()}


def rate_seats(log: Log) -> list[Rating]:
    return list(rate_people(log, dict.fromkeys(range(log.deal.table.rules.players))).values())


def _rate(table: TableView, replay: Replay, seat: int, own: Collection[int] | None) -> Rating:
    if not 0 <= seat < (players := table.rules.players):
        raise ValueError(f"There is no seat {seat} at a table of {players}.")
    left_out = () if own is None else set(range(len(replay))).difference(own)
    played = [turn for turn in turns(replay, left_out) if turn.start.seat == seat]
    costs: list[Cost] = []
    yardsticks = 0
    for stretch, weight in _sampled(played):
        prices = Prices(stretch.view)
        if found := prices.of(stretch):
            costs += (Cost(weight * points, habit) for points, habit in found)
            for chooser in _YARDSTICKS:
                theirs = _total(prices.of(played_by(chooser, stretch.start)))
                yardsticks += weight * min(theirs, _MOST_A_STRETCH)
    if not costs:
        return Rating(None, 0, {})

    lost, habits = _total(costs), Counter[Habit]()
    for points, habit in costs:
        if habit:
            habits[habit] += points
    halfway = yardsticks // len(_YARDSTICKS) + _LEEWAY
    skill = min(round(100 * halfway / (halfway + lost)), _ceiling(played, lost))
    return Rating(skill, lost, dict(habits.most_common()))


def _ceiling(played: Sequence[PlayedTurn], lost: int) -> int:
    """The most Skill there can be for so much lost, and with so many turns left to a computer."""
    begun = sum(bool(turn.stretches) for turn in played)
    whole = sum(not turn.left_out for turn in played)
    return min(
        max(_LOWEST_CEILING, 100 - 100 * lost // (_HOPELESS * begun)),
        max(_MOST_IF_ABSENT, 100 * 100 * whole // (_SHARE_FOR_FULL_SKILL * len(played))),
    )


def _sampled(played: Sequence[PlayedTurn]) -> Iterator[tuple[Stretch, int]]:
    """Each stretch with a weight of 1; or, if that is too much work, every nth turn's with n."""
    step = 1 + sum(map(_work, played)) // _MOST_WORK
    for turn in played[min(step, len(played)) // 2 :: step]:
        for stretch in turn.stretches:
            yield stretch, min(step, len(played))


def _work(turn: PlayedTurn) -> int:
    """Planning a turn grows with the square of the cards there are to plan with."""
    view = turn.start
    cards = len(view.held) + (0 if legality.pile_obstacle(view) else len(view.table.pile_on_offer))
    return 2 + cards * cards // 100


def _total(costs: Sequence[Cost]) -> int:
    return sum(cost.points for cost in costs)
