"""Varied good plays of a deal. Their mean is its par."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count

from engine import legality
from engine.deal import Deal
from engine.moves import Move, Verb
from engine.players import choose
from engine.players.expert.deciding import decide_by
from engine.players.expert.memory import Memory, recall
from engine.players.expert.outlook import Outlook
from engine.players.expert.position import Position
from engine.players.expert.sight import Sight, see
from engine.views import Phase, SeatView

PLAYS: int = 128
_WHIM = 30
"""The most by which a play misjudges a position, in points."""


class _Whimsical(Outlook):
    """The expert's outlook, a little off each time, so that close choices go either way."""

    def __init__(self, view: SeatView, memory: Memory, sight: Sight, whims: Iterator[int]) -> None:
        super().__init__(view, memory, sight)
        self._whims = whims

    def supposing(self, sight: Sight) -> Outlook:
        return _Whimsical(self.view, self.memory, sight, self._whims)

    def expected(self, position: Position) -> int:
        return super().expected(position) + next(self._whims)


def play(deal: Deal, index: int, seated: str = "normal") -> int:
    """The score of seat 0's side in play number `index`, with `seated` in the other seats."""
    whims = _whims(index)
    while not deal.table.outcome:
        view = deal.view(deal.table.to_act)
        deal = deal.play(choose(seated, view) if view.seat else _varied(view, whims))
    return deal.table.outcome.scores[0].total


def _whims(index: int) -> Iterator[int]:
    for block in count():
        for byte in sha256(f"par {index} {block}".encode()).digest():
            yield byte * (2 * _WHIM + 1) // 256 - _WHIM


def _varied(view: SeatView, whims: Iterator[int]) -> Move:
    if (
        view.table.phase is Phase.DRAW
        and not view.table.unanswered
        and legality.pile_obstacle(view)
    ):
        return Move(view.seat, Verb.DRAW)
    memory = recall(view)
    sight = see(view, memory, view.table.pile)
    return decide_by(_Whimsical(view, memory, sight, whims)).move
