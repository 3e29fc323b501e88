"""Rates each person's finished hands in a worker. What is owed is stored, so none is lost."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from bot.model.room import Room
from bot.play.registry import Rooms
from bot.runtime import workers
from bot.runtime.tasks import Tasks
from bot.storage import ratings
from bot.storage.database import Database, StorageError
from engine.errors import IllegalMove
from engine.rating import Rating, luck_words, rate_hand

log = logging.getLogger(__name__)

PATIENCE = 0.8
"""Seconds for which a result waits for its rating."""
_WARM_EVERY = 5 * 60
_UNRATED = Rating(None, 0, 0, {})

Key = tuple[int, int, int]
"""A game, a hand and a person."""


class Verdict(NamedTuple):
    owed: bool
    rating: Rating | None


class Ratings:
    def __init__(self, db: Database, rooms: Rooms, tasks: Tasks) -> None:
        self._db = db
        self._rooms = rooms
        self._tasks = tasks
        self._jobs: dict[Key, tuple[asyncio.Task[None], float]] = {}
        """Each with the moment until which it is waited for."""
        self._warm_until = 0.0
        self.watchers: list[Callable[[Room], None]] = []
        """Called with a room once a rating of its is saved."""
        rooms.watchers.append(self._keep_warm)
        rooms.hand_watchers.append(self._hand_ended)

    async def of(self, room: Room, hand: int, user_id: int) -> Verdict:
        key = (room.id, hand, user_id)
        if key in self._jobs or (await ratings.get(self._db, key))[0]:
            job, until = self._job(key)
            await asyncio.wait([job], timeout=max(until - time.monotonic(), 0))
        return Verdict(*await ratings.get(self._db, key))

    async def catch_up(self, game_id: int | None = None) -> None:
        """One at a time, so that a hand that has just ended does not queue behind them all."""
        for key in await ratings.owed(self._db, game_id):
            if not self._tasks.closing:
                await asyncio.wait([self._job(key)[0]])

    def _hand_ended(self, room: Room, hand: int) -> None:
        for person in room.people:
            self._job((room.id, hand, person.id))

    def _keep_warm(self, room: Room) -> None:
        """A worker can take longer to start than a result will wait."""

        async def warm() -> None:
            with suppress(workers.Stuck):
                await workers.RATINGS.run(luck_words, 0)

        due = room.game.in_play and time.monotonic() >= self._warm_until
        if due and room.kind.coached and any(each.in_foot for each in room.game.table.players):
            self._warm_until = time.monotonic() + _WARM_EVERY
            self._tasks.start(warm(), "starting the judge")

    def _job(self, key: Key) -> tuple[asyncio.Task[None], float]:
        if key not in self._jobs:
            job = self._tasks.start(self._rate(key), f"game {key[0]}: rating")
            job.add_done_callback(lambda _: self._jobs.pop(key))
            self._jobs[key] = (job, time.monotonic() + PATIENCE)
        return self._jobs[key]

    async def _rate(self, key: Key) -> None:
        game_id, hand, user_id = key
        try:
            if not (await ratings.get(self._db, key))[0]:
                return
            rooms = await self._rooms.readable([game_id])
            rating = await _judged(rooms[0], hand, user_id) if rooms else _UNRATED
            async with self._db.transaction() as tx:
                ratings.put(tx, key, rating)
                for room in rooms:
                    room.kind.record_rating(tx, room, rating)
        except StorageError as error:
            log.warning("game %d: a hand will be rated later: %s", game_id, error)
            return
        for room in rooms:
            for watch in self.watchers:
                watch(room)


async def _judged(room: Room, hand: int, user_id: int) -> Rating:
    if (seat := room.seat_of(user_id)) is None:
        return _UNRATED
    try:
        own = room.own_moves(hand, seat)
        return await workers.RATINGS.run(rate_hand, room.game.logs[hand], seat, own)
    except (workers.Stuck, IllegalMove) as error:
        log.warning("game %d: hand %d is left unrated: %s", room.id, hand + 1, error)
        return _UNRATED
