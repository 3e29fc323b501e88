"""Cuts one seat's moves into stretches, each of which is priced as one decision.

A stretch is a draw, a discard, or melds laid in a row with no news between them, with the taking
of the pile that they follow. So the order of melds, and how they were split into moves, cannot
count. Asking "May I go out?" and answering are left out.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from engine import legality
from engine.deal import Deal
from engine.moves import TALK, Move, Verb
from engine.players import Chooser
from engine.views import Consent, Phase, SeatView

Decisions = Sequence[tuple[SeatView, Move]]
"""Moves of one seat in one hand, in order, each with the view that it was made from."""

LAYING = (Verb.MELD, Verb.TAKE)
_MOST_WORK = 1000
"""Limits the pricing of one seat's hand, as `_work` counts it. An ordinary hand takes under 100."""


class Stretch(NamedTuple):
    indexes: tuple[int, ...]
    """Where its moves are among the decisions."""
    views: tuple[SeatView, ...]
    moves: tuple[Move, ...]
    follows: bool = False
    """Whether it is a discard that came straight after the stretch before."""

    @classmethod
    def of(cls, view: SeatView, move: Move, index: int = 0) -> "Stretch":
        return cls((index,), (view,), (move,))

    def part(self, start: int, stop: int | None = None) -> "Stretch":
        return Stretch(self.indexes[start:stop], self.views[start:stop], self.moves[start:stop])


def stretches(decisions: Decisions) -> list[Stretch]:
    found: list[Stretch] = []
    for at, (view, move) in enumerate(decisions):
        if move.verb in TALK:
            continue
        follows = bool(found) and _leads_to(found[-1].views[-1], found[-1].moves[-1], view)
        if follows and move.verb is Verb.MELD:
            indexes, views, moves, _ = found.pop()
            found.append(Stretch((*indexes, at), (*views, view), (*moves, move)))
        else:
            found.append(Stretch((at,), (view,), (move,), follows))
    return found


def sampled(decisions: Decisions) -> Iterator[tuple[Stretch, int]]:
    """Each stretch with a weight of 1; or, if that is too much work, every nth turn's with n.

    The last turn can decide the game, so it is always taken, and stands only for itself.
    """
    by_turn = groupby(stretches(decisions), lambda each: each.views[0].table.turns_played)
    turns = [list(turn) for _, turn in by_turn]
    step = 1 + sum(_work(turn[0].views[0]) for turn in turns) // _MOST_WORK
    earlier = turns[:-1]
    for start in range(0, len(earlier), step):
        alike = earlier[start : start + step]
        yield from ((stretch, len(alike)) for stretch in alike[len(alike) // 2])
    yield from ((stretch, 1) for turn in turns[-1:] for stretch in turn)


def played_by(chooser: Chooser, deal: Deal) -> list[tuple[SeatView, Move]]:
    """What a computer would play from there until it saw a new card, if its partners said yes."""
    seat, found = deal.table.turn, []
    while True:
        view = deal.view(deal.table.to_act)
        move = chooser(view) if view.seat == seat else Move(view.seat, Verb.YES)
        if move.verb not in TALK:
            found.append((view, move))
        if move.verb in (Verb.DRAW, Verb.DISCARD):
            return found
        deal = deal.play(move)
        if deal.table.outcome or deal.table.players[view.seat].in_foot != view.in_foot:
            return found


def _leads_to(before: SeatView, move: Move, view: SeatView) -> bool:
    """Whether `view` is what `move` left, with no news and nobody else's move between them."""
    return (
        move.verb in LAYING
        and _news(before) == _news(view)
        and view.melds
        == legality.melds_after(before, move.placements, taking=move.verb is Verb.TAKE)
    )


def _news(view: SeatView) -> tuple[int, bool, bool]:
    return view.table.turns_played, view.in_foot, view.table.consent is Consent.REFUSED


def _work(view: SeatView) -> int:
    """Planning a turn grows with the square of the cards there are to plan with."""
    cards = len(view.held)
    if view.table.phase is Phase.DRAW and not legality.pile_obstacle(view):
        cards += len(view.table.pile_on_offer)
    return 2 + cards * cards // 100
