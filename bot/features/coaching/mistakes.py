"""Finds a person's costliest decisions of one habit, and keeps the latest."""

import asyncio
from collections.abc import AsyncIterator
from typing import NamedTuple

from bot.features.coaching.choices import choices
from bot.features.coaching.coach import Finding, own_decisions
from bot.model.room import Room
from bot.play.habits import HabitHand
from bot.runtime import workers
from bot.runtime.keyed_cache import KeyedCache
from engine.analysis.rating import Habit
from engine.review import Difference, review
from engine.views import SeatView

MOST_PRACTISED = 3
"""A control's id names them all, and has room for no more."""
_HANDS_KEPT = 200

_Found = list[tuple[SeatView, Difference]]


class Mistake(NamedTuple):
    game_id: int
    hand: int
    rank: int
    """Among that hand's mistakes of the habit, from 0 for the costliest."""


class _CachedHand:
    def __init__(self) -> None:
        self.found: _Found | None = None


class Mistakes:
    """Its methods raise `Stuck`."""

    def __init__(self) -> None:
        self._hands: KeyedCache[tuple[int, int, int, Habit], _CachedHand] = KeyedCache(
            _CachedHand, _HANDS_KEPT
        )
        self._places: KeyedCache[int, asyncio.Lock] = KeyedCache(asyncio.Lock, 0)
        """Each person has one place in the worker's queue, so people are served in turn."""

    async def costliest(self, hands: AsyncIterator[HabitHand], habit: Habit) -> list[Mistake]:
        """`hands` come costliest first, so the search ends at one that could hold nothing worse."""
        worst: list[tuple[int, Mistake]] = []
        async for room, hand, seat, cost in hands:
            if len(worst) == MOST_PRACTISED and cost <= worst[-1][0]:
                break
            for rank, (_, each) in enumerate(await self._in_hand(room, hand, seat, habit)):
                worst.append((each.cost, Mistake(room.id, hand, rank)))
            worst = sorted(worst, key=lambda each: -each[0])[:MOST_PRACTISED]
        return [mistake for _, mistake in worst]

    async def finding(self, room: Room, seat: int, habit: Habit, which: Mistake) -> Finding | None:
        found = await self._in_hand(room, which.hand, seat, habit)
        if which.rank >= len(found):
            return None
        view, difference = found[which.rank]
        return Finding(view, difference, await asyncio.to_thread(choices, view, difference))

    async def _in_hand(self, room: Room, hand: int, seat: int, habit: Habit) -> _Found:
        person = room.seats[seat].person
        assert person
        cached = self._hands[room.id, hand, person.id, habit]
        async with self._places[person.id]:
            if cached.found is None:
                decisions = await asyncio.to_thread(own_decisions, room, hand, seat)
                every = await workers.STUDY.run(review, decisions, len(decisions))
                alike = sorted((d for d in every if d.habit is habit), key=lambda d: -d.cost)
                cached.found = [(decisions[d.index][0], d) for d in alike[:MOST_PRACTISED]]
            return cached.found
