"""Finds the mistakes of one hand, or the costliest of one habit, and keeps the latest."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import LRUCache

from bot.features.coaching.choices import Candidate, choices
from bot.model import hinted
from bot.model.room import Room
from bot.play.habits import HabitHand
from bot.runtime import workers
from bot.runtime.keyed_cache import KeyedCache
from engine.analysis.rating import Habit
from engine.moves import Move
from engine.review import Difference, examined, review, review_and_tally
from engine.views import SeatView

MOST_PRACTISED = 3
"""A control's id names them all, and has room for no more."""
_HANDS_KEPT = 200

_Found = list[tuple[SeatView, Difference]]


@dataclass(frozen=True)
class Finding:
    view: SeatView
    difference: Difference
    choices: tuple[Candidate, ...]
    unjudged: tuple[Move, ...] = ()
    """How the turn went on, if it did so after a hint or in a computer's hands."""


@dataclass(frozen=True)
class Review:
    decisions: int
    """How many real decisions the person made, as Skill counts them."""
    mistakes: int
    """How many were found to have cost something. `findings` has the costliest."""
    findings: tuple[Finding, ...]
    sampled: bool = False
    """Whether the hand was too long to look at every turn."""


class Mistake(NamedTuple):
    game_id: int
    hand: int
    rank: int
    """Among that hand's mistakes of the habit, from 0 for the costliest."""


class Coach:
    """Its methods raise `Stuck`."""

    def __init__(self) -> None:
        self._reviews: LRUCache[tuple[int, int, int], Review] = LRUCache(_HANDS_KEPT)
        self._of_habit: LRUCache[tuple[int, int, int, Habit], _Found] = LRUCache(_HANDS_KEPT)
        self._places: KeyedCache[int, asyncio.Lock] = KeyedCache(asyncio.Lock, 0)
        """Each person has one place in the worker's queue, so people are served in turn."""

    def has_reviewed(self, room: Room, hand: int, seat: int) -> bool:
        return (room.id, hand, _person(room, seat)) in self._reviews

    async def review(self, room: Room, hand: int, seat: int) -> Review:
        person = _person(room, seat)
        if (key := (room.id, hand, person)) not in self._reviews:
            async with self._places[person]:
                if key not in self._reviews:
                    self._reviews[key] = await _reviewed(room, hand, seat)
        return self._reviews[key]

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
        return await asyncio.to_thread(_finding, room, which.hand, *found[which.rank])

    async def _in_hand(self, room: Room, hand: int, seat: int, habit: Habit) -> _Found:
        person = _person(room, seat)
        async with self._places[person]:
            if (key := (room.id, hand, person, habit)) not in self._of_habit:
                decisions = await asyncio.to_thread(own_decisions, room, hand, seat)
                every = await workers.STUDY.run(review, decisions, len(decisions))
                alike = sorted((d for d in every if d.habit is habit), key=lambda d: -d.cost)
                self._of_habit[key] = [(decisions[d.index][0], d) for d in alike[:MOST_PRACTISED]]
            return self._of_habit[key]


async def _reviewed(room: Room, hand: int, seat: int) -> Review:
    decisions = await asyncio.to_thread(own_decisions, room, hand, seat)
    found, counts = await workers.STUDY.run(review_and_tally, decisions)
    findings = [
        await asyncio.to_thread(_finding, room, hand, decisions[each.index][0], each)
        for each in found
    ]
    looked_at = await asyncio.to_thread(examined, decisions)
    return Review(*counts, tuple(findings), sampled=len(looked_at) < len(decisions))


def _finding(room: Room, hand: int, view: SeatView, found: Difference) -> Finding:
    start = sorted(room.unaided_moves(hand, view.seat))[found.index]
    turn = hinted.plays_until_news(room.game.logs[hand], start)
    return Finding(view, found, choices(view, found), turn[len(found.played) :])


def own_decisions(room: Room, hand: int, seat: int) -> list[tuple[SeatView, Move]]:
    """The moves of a hand that the seat's person made, with no hint and no computer."""
    log, own = room.game.logs[hand], room.unaided_moves(hand, seat)
    moves = enumerate(log.replayed())
    return [(deal.view(seat), move) for at, (deal, move, _) in moves if at in own]


def _person(room: Room, seat: int) -> int:
    person = room.seats[seat].person
    assert person
    return person.id
