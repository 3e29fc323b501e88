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
_LAST = (Verb.DRAW, Verb.DISCARD)
"""These always end a stretch."""


class Stretch(NamedTuple):
    start: Deal
    first: Move
    before_last: SeatView
    last: Move

    @property
    def view(self) -> SeatView:
        return self.start.view(self.first.seat)


class PlayedTurn(NamedTuple):
    start: SeatView
    stretches: list[Stretch]
    left_out: list[Move]


Replay = list[tuple[Deal, SeatView, Move, Deal]]
"""Each move of a hand, with the deal and the mover's view before it, and the deal after."""


def replayed(log: Log) -> Replay:
    end = log.deal.table
    deal = Deal.start(end.rules, log.deck, end.number, end.carried)
    found: Replay = []
    for move in log.moves:
        before, deal = deal, deal.play(move)
        found.append((before, before.view(move.seat), move, deal))
    return found


def turns(replay: Replay, left_out: Collection[int] = ()) -> list[PlayedTurn]:
    """Every turn of the hand. The moves at the indexes `left_out` are in no stretch."""
    found: list[PlayedTurn] = []
    news = True
    for at, (before, view, move, after) in enumerate(replay):
        if move.verb in _TALK:
            news = news or move.verb is Verb.NO
            continue
        if move.verb in (Verb.DRAW, Verb.TAKE):
            found.append(PlayedTurn(view, [], []))
        stretches = found[-1].stretches
        if at in left_out:
            found[-1].left_out.append(move)
        elif news:
            stretches.append(Stretch(before, move, view, move))
        else:
            stretches[-1] = stretches[-1]._replace(before_last=view, last=move)
        news = at in left_out or _ends(view, move, after)
    return found


def played_by(chooser: Chooser, start: Deal) -> Stretch:
    """The stretch that a computer would play from there, if its partners said yes."""
    deal, seat = start, start.table.turn
    first = None
    while True:
        view = deal.view(deal.table.to_act)
        move = chooser(view) if view.seat == seat else Move(view.seat, Verb.YES)
        if move.verb in _TALK:
            deal = deal.play(move)
            continue
        first = first or move
        if move.verb in _LAST or _ends(view, move, deal := deal.play(move)):
            return Stretch(start, first, view, move)


def _ends(view: SeatView, move: Move, after: Deal) -> bool:
    reached_foot = after.table.players[view.seat].in_foot != view.in_foot
    return move.verb in _LAST or reached_foot or bool(after.table.outcome)
