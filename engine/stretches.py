"""Cuts a hand into stretches: moves that one player made in a row with no news between them.

A stretch is judged as a whole, so the order of its melds, and how they were split into moves,
cannot count. Asking "May I go out?" and answering are left out.
"""

from collections.abc import Collection
from typing import NamedTuple

from engine.deal import Deal
from engine.game import Log
from engine.moves import Move, Verb
from engine.players import Chooser
from engine.views import SeatView

_TALK = (Verb.ASK, Verb.YES, Verb.NO)


class Stretch(NamedTuple):
    start: Deal
    first: Move
    before_last: SeatView
    last: Move

    @property
    def view(self) -> SeatView:
        return self.start.view(self.first.seat)


class Turn(NamedTuple):
    start: SeatView
    stretches: list[Stretch]
    left_out: list[Move]


def turns(log: Log, left_out: Collection[int] = ()) -> list[Turn]:
    """Every turn of the hand. The moves at the indexes `left_out` are in no stretch."""
    end = log.deal.table
    deal = Deal.start(end.rules, log.deck, end.number, end.carried)
    found: list[Turn] = []
    news = True
    for at, move in enumerate(log.moves):
        before, deal, view = deal, deal.play(move), deal.view(move.seat)
        if move.verb in _TALK:
            news = news or move.verb is Verb.NO
            continue
        if move.verb in (Verb.DRAW, Verb.TAKE):
            found.append(Turn(view, [], []))
        stretches = found[-1].stretches
        if at in left_out:
            found[-1].left_out.append(move)
        elif news:
            stretches.append(Stretch(before, move, view, move))
        else:
            stretches[-1] = stretches[-1]._replace(before_last=view, last=move)
        news = at in left_out or _ends(view, move, deal)
    return found


def played_by(chooser: Chooser, start: Deal) -> Stretch:
    """The stretch that a computer would play from there, if its partners said yes."""
    deal, seat = start, start.table.turn
    first = None
    while True:
        view = deal.view(deal.table.to_act)
        move = chooser(view) if view.seat == seat else Move(view.seat, Verb.YES)
        deal = deal.play(move)
        if move.verb not in _TALK:
            first = first or move
            if _ends(view, move, deal):
                return Stretch(start, first, view, move)


def _ends(view: SeatView, move: Move, after: Deal) -> bool:
    reached_foot = after.table.players[view.seat].in_foot != view.in_foot
    return move.verb in (Verb.DRAW, Verb.DISCARD) or reached_foot or bool(after.table.outcome)
