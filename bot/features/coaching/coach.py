"""Makes reviews, and keeps the latest."""

import asyncio
from dataclasses import dataclass

from bot.features.coaching.choices import Candidate, choices
from bot.model.room import Room
from bot.runtime import workers
from bot.runtime.keyed_cache import KeyedCache
from engine.moves import Move
from engine.review import Difference, examined, review_and_tally
from engine.views import SeatView

_REVIEWS_KEPT = 200


@dataclass(frozen=True)
class Finding:
    view: SeatView
    difference: Difference
    choices: tuple[Candidate, ...]


@dataclass(frozen=True)
class Review:
    decisions: int
    """How many real decisions the person made, as Skill counts them."""
    mistakes: int
    """How many were found to have cost something. `findings` has the costliest."""
    findings: tuple[Finding, ...]
    sampled: bool = False
    """Whether the hand was too long to look at every turn."""


class _CachedReview:
    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.review: Review | None = None


class Coach:
    def __init__(self) -> None:
        self._reviews: KeyedCache[tuple[int, int, int], _CachedReview] = KeyedCache(
            _CachedReview, _REVIEWS_KEPT
        )
        self._places: KeyedCache[int, asyncio.Lock] = KeyedCache(asyncio.Lock, 0)
        """Each person has one place in the worker's queue, so people are served in turn."""

    def has_reviewed(self, room: Room, hand: int, seat: int) -> bool:
        return self._reviews[_key(room, hand, seat)].review is not None

    async def review(self, room: Room, hand: int, seat: int) -> Review:
        """Raises `Stuck`."""
        key = _, _, person = _key(room, hand, seat)
        shelf = self._reviews[key]
        async with shelf.lock:
            if shelf.review is None:
                async with self._places[person]:
                    shelf.review = await _reviewed(room, hand, seat)
            return shelf.review


async def _reviewed(room: Room, hand: int, seat: int) -> Review:
    decisions = await asyncio.to_thread(own_decisions, room, hand, seat)
    found, counts = await workers.STUDY.run(review_and_tally, decisions)
    findings = []
    for each in found:
        view = decisions[each.index][0]
        findings.append(Finding(view, each, await asyncio.to_thread(choices, view, each)))
    looked_at = await asyncio.to_thread(examined, decisions)
    return Review(*counts, tuple(findings), sampled=len(looked_at) < len(decisions))


def own_decisions(room: Room, hand: int, seat: int) -> list[tuple[SeatView, Move]]:
    """The moves of a hand that the seat's person made, with no hint and no computer."""
    log, own = room.game.logs[hand], room.unaided_moves(hand, seat)
    moves = enumerate(log.replayed())
    return [(deal.view(seat), move) for at, (deal, move, _) in moves if at in own]


def _key(room: Room, hand: int, seat: int) -> tuple[int, int, int]:
    person = room.seats[seat].person
    assert person
    return (room.id, hand, person.id)
