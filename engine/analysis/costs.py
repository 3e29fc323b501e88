"""The one price of a decision, against the expert's and from the player's own view alone.

Review, its choices, Skill and the habits all take their figures from `Prices.of`.
"""

from collections.abc import Hashable
from functools import cached_property, reduce
from typing import NamedTuple

from engine import legality, plays
from engine.analysis import habits
from engine.analysis.guessing import guessed_deal
from engine.analysis.habits import Habit
from engine.analysis.stretches import Stretch
from engine.cards import RANK_OF, Rank
from engine.deal import Deal
from engine.moves import Verb
from engine.players.expert import planning
from engine.players.expert.deciding import Decision, choose, decide, decide_by, rest_of_turn
from engine.players.expert.outlook import Outlook
from engine.players.expert.planning import Plan
from engine.players.expert.position import Position, Stage
from engine.players.expert.stakes import Stakes
from engine.views import SeatView

_MELDING, _DISCARDING = 100, 75
"""What 100 of the network's points come to in hands played out, for a mistake of no named kind."""
_BY_HABIT: dict[Habit | None, int] = {
    Habit.SPENDING_PAIRS: 45,
    Habit.SPENDING_WILDS: 55,
    Habit.OUT_TOO_SOON: 65,
    Habit.PASSING_PILE: 85,
    Habit.BAD_PILE: 90,
    Habit.STAYING_IN: 90,
    Habit.HOLDING_BACK: 95,
    Habit.RISKY_DISCARD: 95,
    Habit.WASTEFUL_DISCARD: 95,
    Habit.DIRTYING: 100,
}
"""The same for each kind: the geometric mean of its costs among experts and among `normal`.

The first three cost about twice as much among experts, who make more of what they keep, so no one
price fits both. They follow `normal`, which the Daily Deal seats.
"""
_BEST_PLAN_OVERRATED = 30
"""The expert picks its melds from many plans, and so picks one that the network overrates."""
_OPENING_OVERRATED = 300
"""Played out, putting off a first meld costs nothing unless the network says more than this."""
_LEAST_PRICE = 20
"""A smaller difference is the network's noise, and costs nothing."""
_COARSE_FROM = 200
"""Prices are rounded to 10 below this, and to 50 from it."""
_LEAST_CHANCE = 10
"""Chances of winning are rounded to this percentage, and a smaller fall is not counted."""


class Chances(NamedTuple):
    """Of winning the game, as percentages."""

    best: int
    left: int


class Cost(NamedTuple):
    points: int
    """Of this hand's margin. Winning the game is never counted in points."""
    habit: Habit | None = None
    chances: Chances | None = None
    """Given if the player went out to lose, or if either move ends the game and theirs is
    clearly less likely to win it."""


class _Line(NamedTuple):
    plan: Plan
    """Where a stretch leads, if the expert plays the rest of the turn."""
    faults: list[Cost]
    """What is wrong with it, in the network's points, scaled but not rounded."""


class Prices:
    """For any stretch that starts from one view."""

    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._lines: dict[Hashable, _Line] = {}

    @cached_property
    def expert(self) -> Decision:
        return decide_by(self._outlook)

    def of(self, stretch: Stretch) -> Cost | None:
        """What the stretch cost, which is never below 0. None if there was nothing to choose."""
        if stretch.moves[0].verb is Verb.DRAW and legality.pile_obstacle(self._view):
            return None
        plan, faults = self._line(stretch)
        if not faults:
            return None
        points = _rounded(sum(max(fault.points, 0) for fault in faults))
        chances = self._chances(plan)
        if not (points or chances) or self._as_the_expert(stretch):
            return Cost(0)
        habit = max(faults, key=lambda fault: fault.points).habit
        if chances and plan.goes_out != self.expert.plan.goes_out:
            habit = Habit.OUT_TOO_SOON if plan.goes_out else Habit.STAYING_IN
        return Cost(max(points, _LEAST_PRICE), habit, chances)

    def plan_after(self, stretch: Stretch) -> Plan:
        """Where the stretch leads, if the expert plays the rest of the turn."""
        return self._line(stretch).plan

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook.of(self._view)

    def _as_the_expert(self, stretch: Stretch) -> bool:
        later = zip(stretch.views[1:], stretch.moves[1:], strict=True)
        return stretch.moves[0] == self.expert.move and all(choose(v) == move for v, move in later)

    def _chances(self, own: Plan) -> Chances | None:
        plans = (self.expert.plan, own)
        stakes = [Stakes.of(self._outlook, plan) for plan in plans]
        ends = any(
            p.goes_out and not each.hands_left for p, each in zip(plans, stakes, strict=True)
        )
        best, left = (100 * each.chance for each in stakes)
        gives_up = own.goes_out and stakes[1].lost and not self.expert.plan.goes_out
        if not (gives_up or (ends and best - left >= _LEAST_CHANCE)):
            return None
        return Chances(*(_nearest(round(chance), _LEAST_CHANCE) for chance in (best, left)))

    def _line(self, stretch: Stretch) -> _Line:
        if stretch.moves not in self._lines:
            first = stretch.moves[0]
            if first.card:
                line = self._discarding(RANK_OF[first.card])
            else:
                line = self._drawing() if first.verb is Verb.DRAW else self._melding(stretch)
            self._lines[stretch.moves] = line
        return self._lines[stretch.moves]

    def _drawing(self) -> _Line:
        expert, waiting = self.expert, Position.of(self._view)._replace(stage=Stage.TO_DRAW)
        own = Plan(waiting, self._outlook.expected(waiting))
        if expert.move.verb is Verb.DRAW and not expert.declined:
            return _Line(own, [])
        return _Line(own, [_scaled(expert.plan.margin - own.margin, Habit.PASSING_PILE)])

    def _discarding(self, thrown: Rank) -> _Line:
        """A discard can be wrong twice: in ending the melding, and in the card."""
        expert, outlook, start = self.expert, self._outlook, Position.of(self._view)
        end, faults = start.discarding(thrown), []
        out = self._view.in_foot and not end.cards
        own = Plan(end, outlook.going_out(end) if out else outlook.expected(end), out)
        if not expert.move.card:
            stopping = own.margin if out else outlook.expected(start)
            habit = Habit.STAYING_IN if expert.plan.goes_out and not out else Habit.HOLDING_BACK
            allowance = 0 if self._view.melds else _OPENING_OVERRATED
            faults.append(_scaled(expert.plan.margin - allowance - stopping, habit))
        if sum(map(bool, start.held.values())) > 1:
            margins = planning.discards(outlook, start)
            better = max(margins, key=margins.__getitem__)
            points = margins[better] - own.margin
            kind = habits.in_discarding(outlook, start, thrown, better) if points > 0 else None
            faults.append(_scaled(points, kind, _DISCARDING))
        return _Line(own, faults)

    def _melding(self, stretch: Stretch) -> _Line:
        """Melds are charged only with what the rest of the turn could not mend."""
        expert, outlook, faults = self.expert, self._outlook, []
        if stretch.moves[0].verb is Verb.TAKE:
            outlook = outlook.with_pile_taken()
        laid, best = _reached(stretch), expert.plan
        own = rest_of_turn(outlook, laid)
        if best.goes_out and not own.goes_out and laid.cards > 1:
            # Only the expert's full search, which needs a view, finds every way out.
            deal = guessed_deal(self._view, outlook.memory, "")
            searched = decide(reduce(Deal.play, stretch.moves, deal).view(self._view.seat)).plan
            own = searched if searched.goes_out else own
        if expert.move.verb is Verb.DRAW:
            taking = planning.best([own, expert.declined or own])
            faults.append(_scaled(best.margin - taking.margin, Habit.BAD_PILE))
            best = taking._replace(margin=min(taking.margin, best.margin))
        leaves = own.goes_out and (best.goes_out or laid.cards < 2)
        habit = habits.in_melding(outlook.rules, Plan(laid, own.margin, leaves), best)
        faults.append(_scaled(best.margin - _BEST_PLAN_OVERRATED - own.margin, habit))
        return _Line(own, faults)


def _reached(stretch: Stretch) -> Position:
    view, last = stretch.views[-1], stretch.moves[-1]
    taking = last.verb is Verb.TAKE
    held = plays.left_after(view, last.placements)
    held += view.table.pile_on_offer[:-1] if taking else ()
    return Position.having(view, held, legality.melds_after(view, last.placements, taking=taking))


def _scaled(points: int, habit: Habit | None, otherwise: int = _MELDING) -> Cost:
    return Cost(points * _BY_HABIT.get(habit, otherwise) // 100, habit)


def _rounded(points: int) -> int:
    return 0 if points < _LEAST_PRICE else _nearest(points, 10 if points < _COARSE_FROM else 50)


def _nearest(number: int, step: int) -> int:
    return (number + step // 2) // step * step
