"""Prices a stretch of play against the expert's, from the player's own views alone."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import NamedTuple

from engine import legality, plays
from engine.analysis import habits
from engine.analysis.habits import Habit
from engine.analysis.stretches import Stretch
from engine.cards import RANK_OF, Rank
from engine.moves import Move, Verb
from engine.players.expert import planning
from engine.players.expert.deciding import Decision, decide_by, rest_of_turn
from engine.players.expert.outlook import Outlook
from engine.players.expert.planning import Plan
from engine.players.expert.position import Position, Stage
from engine.views import SeatView

_MELDING, _DISCARDING = 75, 110
"""What 100 of the network's points come to in hands played out. The expert picks its melds from
many plans, and so tends to pick one that the network overrates."""
_BY_HABIT: dict[Habit | None, int] = {
    Habit.SPENDING_WILDS: 45,
    Habit.BAD_PILE: 50,
    Habit.SPENDING_PAIRS: 60,
    Habit.STAYING_IN: 90,
    Habit.HOLDING_BACK: 100,
    Habit.RISKY_DISCARD: 120,
    Habit.WASTEFUL_DISCARD: 140,
}
"""The same, for the kinds of mistake that the network misjudges by more or less than that."""


class Cost(NamedTuple):
    points: int
    habit: Habit | None


class Prices:
    """For any stretch that starts from one view."""

    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._priced: dict[Hashable, list[Cost]] = {}

    def of(self, stretch: Stretch) -> list[Cost]:
        """A cost for each real choice in it: the pile, the melds, the discard. None is below 0."""
        verb, end = stretch.first.verb, stretch.before_last
        key = (verb, end.held, end.melds, stretch.last)
        if key not in self._priced:
            found = self._drawing() if verb is Verb.DRAW else self._playing(stretch)
            self._priced[key] = [cost if cost.points > 0 else Cost(0, None) for cost in found]
        return self._priced[key]

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook.of(self._view)

    @cached_property
    def _expert(self) -> Decision:
        return decide_by(self._outlook)

    def _drawing(self) -> Iterator[Cost]:
        if legality.pile_obstacle(self._view):
            return
        if self._expert.move.verb is Verb.TAKE or self._expert.declined:
            drawing = self._outlook.expected(Position.of(self._view)._replace(stage=Stage.TO_DRAW))
            yield _melding(self._expert.plan.margin - drawing, Habit.PASSING_PILE)

    def _playing(self, stretch: Stretch) -> Iterator[Cost]:
        expert, outlook = self._expert, self._outlook
        if stretch.first.verb is Verb.TAKE:
            outlook = outlook.with_pile_taken()
        own, best = _reached(outlook, stretch.before_last, stretch.last), expert.plan
        if expert.move.verb is Verb.DRAW:
            taking = planning.best([own, expert.declined or own])
            yield _melding(best.margin - taking.margin, Habit.BAD_PILE)
            best = taking._replace(margin=min(taking.margin, best.margin))
        if not (stretch.first.card and expert.move.card):
            yield _melding(best.margin - own.margin, habits.in_melding(outlook.rules, own, best))
        if stretch.last.card and sum(map(bool, own.position.held.values())) > 1:
            yield _discarding(outlook, own.position, RANK_OF[stretch.last.card])


def _melding(points: int, habit: Habit | None) -> Cost:
    return Cost(points * _BY_HABIT.get(habit, _MELDING) // 100, habit)


def _discarding(outlook: Outlook, position: Position, thrown: Rank) -> Cost:
    margins = planning.discards(outlook, position)
    better = max(margins, key=margins.__getitem__)
    own = margins[thrown] if thrown in margins else outlook.expected(position.discarding(thrown))
    points = margins[better] - own
    habit = habits.in_discarding(outlook, position, thrown, better) if points > 0 else None
    return Cost(points * _BY_HABIT.get(habit, _DISCARDING) // 100, habit)


def _reached(outlook: Outlook, view: SeatView, last: Move) -> Plan:
    """Where the melding ended. If it was cut short, the best that was still open."""
    taking = last.verb is Verb.TAKE
    held = plays.left_after(view, last.placements)
    held += view.table.pile_on_offer[:-1] if taking else ()
    melds = legality.melds_after(view, last.placements, taking=taking)
    end = Position.having(view, held, melds)
    if view.in_foot and len(held) < 2 and not legality.going_out_obstacle(view, melds):
        return Plan(end, outlook.going_out(end), goes_out=True)
    if last.card or not held:
        return Plan(end, outlook.expected(end))
    return rest_of_turn(outlook, end)
