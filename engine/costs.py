"""Prices a seat's decisions against the expert's, from that seat's own views alone.

Melds made with no new card seen between them are one decision, priced by where they end. So their
order, and how they were split into moves, cannot count.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from engine import habits, judge, plays
from engine.cards import RANK_OF
from engine.deal import Deal
from engine.game import Log
from engine.habits import Habit
from engine.moves import Move, Verb
from engine.players.expert import planning
from engine.players.expert.deciding import decide_by, rest_of_turn
from engine.players.expert.outlook import Outlook
from engine.players.expert.planning import Plan
from engine.players.expert.position import Position, Stage
from engine.views import SeatView

Stretch = list[tuple[SeatView, Move]]
"""Moves that one player made in a row with no news between them, each with its view."""


class Cost(NamedTuple):
    points: int
    habit: Habit | None


def turns(log: Log, seat: int, own: Collection[int] | None) -> list[list[list[Stretch]]]:
    """For each seat, the stretches of each of its turns. Those of `seat` hold only its `own` moves.

    Asking and answering "May I go out?" are left out.
    """
    end = log.deal.table
    deal = Deal.start(end.rules, log.deck, end.number, end.carried)
    found: list[list[list[Stretch]]] = [[] for _ in end.players]
    news = True
    for at, move in enumerate(log.moves):
        view, deal = deal.view(move.seat), deal.play(move)
        if move.verb in (Verb.ASK, Verb.YES, Verb.NO):
            news = news or move.verb is Verb.NO
            continue
        if move.verb in (Verb.DRAW, Verb.TAKE):
            found[move.seat].append([])
        if move.seat == seat and own is not None and at not in own:
            news = True
            continue
        turn = found[move.seat][-1]
        if news:
            turn.append([])
        turn[-1].append((view, move))
        reached_foot = deal.table.players[move.seat].in_foot != view.in_foot
        news = reached_foot or move.verb in (Verb.DRAW, Verb.DISCARD)
    return found


def costs(stretch: Sequence[tuple[SeatView, Move]]) -> list[Cost]:
    """One for each real choice in it: the pile, the melds, the discard. None is below 0."""
    return [
        Cost(points, habit) if points > 0 else Cost(0, None) for points, habit in _choices(stretch)
    ]


def _choices(stretch: Sequence[tuple[SeatView, Move]]) -> Iterator[Cost]:
    (view, first), (last_view, last) = stretch[0], stretch[-1]
    if first.verb is Verb.DRAW and judge.pile_obstacle(view):
        return
    outlook, start = Outlook.of(view), Position.of(view)
    expert = decide_by(outlook)
    if first.verb is Verb.DRAW:
        if expert.move.verb is Verb.TAKE or expert.declined:
            drawing = outlook.expected(start._replace(stage=Stage.TO_DRAW))
            yield Cost(expert.plan.margin - drawing, Habit.PASSING_PILE)
        return

    if first.verb is Verb.TAKE:
        outlook = outlook.with_pile_taken()
    own, best = _reached(outlook, last_view, last), expert.plan
    if expert.move.verb is Verb.DRAW:
        best = planning.best([own, expert.declined or own])
        yield Cost(expert.plan.margin - best.margin, Habit.BAD_PILE)
        best = best._replace(margin=min(best.margin, expert.plan.margin))
    if not (first.card and expert.move.card):
        yield Cost(best.margin - own.margin, habits.in_melding(start, own, best))

    if last.card and sum(map(bool, own.position.held.values())) > 1:
        thrown, margins = RANK_OF[last.card], planning.discards(outlook, own.position)
        better = max(margins, key=margins.__getitem__)
        cost = margins[better] - outlook.expected(own.position.discarding(thrown))
        habit = habits.in_discarding(outlook, own.position, thrown, better) if cost > 0 else None
        yield Cost(cost, habit)


def _reached(outlook: Outlook, view: SeatView, last: Move) -> Plan:
    """Where the melding ended. If it was cut short, the best that was still open."""
    taking = last.verb is Verb.TAKE
    held = plays.left_after(view, last.placements)
    held += view.table.pile_on_offer[:-1] if taking else ()
    melds = judge.melds_after(view, last.placements, taking=taking)
    end = Position.having(view, held, melds)
    if view.in_foot and len(held) < 2 and not judge.going_out_obstacle(view, melds):
        return Plan(end, outlook.going_out(end), goes_out=True)
    if last.card or not held:
        return Plan(end, outlook.expected(end))
    return rest_of_turn(outlook, end)
