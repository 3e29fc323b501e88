"""Rates each person's finished hands in a worker. What is owed is stored, so none is lost."""

import asyncio
import logging
import time
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from bot.model.events import HandEnded, HandRated, RoomChanged
from bot.model.room import Room
from bot.play.registry import Rooms
from bot.runtime import workers
from bot.runtime.clock import wall_time
from bot.runtime.events import Events
from bot.runtime.tasks import Tasks
from bot.runtime.transaction import Transaction
from bot.storage import ratings
from bot.storage.database import Database, StorageError
from engine.analysis.rating import Rating, rate_people
from engine.errors import IllegalMove

log = logging.getLogger(__name__)

PATIENCE = 0.8
"""Seconds for which a result waits for its rating."""
_BACKLOG = 4
"""With more hands than this to rate, waiting would be in vain."""
_BEHIND_FOR = 5
"""So it would for this many seconds after a rating came late."""
MOST_WAITING = 16
"""Any more hands wait in the database, and not in memory."""
_FIRST_REST, _LONGEST_REST = 60, 4 * 60 * 60
"""Seconds before a hand that its worker failed on is tried again. Each failure doubles them."""
_UNRATED = Rating(None, 0, {})

Key = tuple[int, int]
"""A game and a hand."""


class Verdict(NamedTuple):
    owed: bool
    rating: Rating | None


class Ratings:
    def __init__(self, db: Database, rooms: Rooms, tasks: Tasks, events: Events) -> None:
        self._db = db
        self._rooms = rooms
        self._tasks = tasks
        self._jobs: dict[Key, tuple[asyncio.Task[None], float]] = {}
        """Each with the moment until which it is waited for."""
        self._behind_until = 0.0
        self._put_off = False
        self._rests: dict[Key, int] = {}
        """The last rest of each hand that its worker has failed on."""
        self._resting: set[Key] = set()
        self._retrying = asyncio.Lock()
        self._events = events
        events.store_with(HandEnded, _owe)
        events.listen(HandEnded, lambda event: self._begin(event.room, event.hand))
        events.listen(RoomChanged, self._keep_warm)

    async def of(self, room: Room, hand: int, user_id: int) -> Verdict:
        key = (room.id, hand, user_id)
        if not (verdict := Verdict(*await ratings.get(self._db, key))).owed:
            return verdict
        self._begin(room, hand)
        if (room.id, hand) in self._jobs and self._keeping_up():
            job, until = self._jobs[room.id, hand]
            await asyncio.wait([job], timeout=max(until - time.monotonic(), 0))
        return Verdict(*await ratings.get(self._db, key))

    async def catch_up(self, game_id: int | None = None) -> None:
        """One at a time, so that a hand that has just ended does not queue behind them all."""
        for key in dict.fromkeys(each[:2] for each in await ratings.owed(self._db, game_id)):
            if not self._tasks.closing and key not in self._resting:
                await asyncio.wait([self._job(key)[0]])

    async def idle(self) -> None:
        """Waits until no hand is being rated, for work that must not hold one up."""
        while self._jobs:
            await asyncio.wait([job for job, _ in self._jobs.values()])

    def _begin(self, room: Room, hand: int) -> None:
        if not room.kind.coached or (room.id, hand) in self._resting:
            return
        if len(self._jobs) < MOST_WAITING:
            self._job((room.id, hand))
        else:
            self._put_off = True

    def _keep_warm(self, event: RoomChanged) -> None:
        """A worker can take longer to start than a result will wait."""
        room = event.room
        to_rate = room.kind.coached and room.game.in_play
        if to_rate and any(each.in_foot for each in room.game.table.players):
            workers.RATINGS.warm(rate_people)

    def _job(self, key: Key) -> tuple[asyncio.Task[None], float]:
        if key not in self._jobs:
            job = self._tasks.start(self._rate(key), f"game {key[0]}: rating")
            job.add_done_callback(lambda _: self._done(key))
            self._jobs[key] = (job, time.monotonic() + PATIENCE)
        return self._jobs[key]

    def _done(self, key: Key) -> None:
        _, until = self._jobs.pop(key)
        if time.monotonic() > until:
            self._behind_until = time.monotonic() + _BEHIND_FOR
        if self._put_off and not self._jobs:
            self._put_off = False
            self._tasks.start(self.catch_up(), "rating the hands that were put off")

    def _keeping_up(self) -> bool:
        """A busy machine starves the judge, and each wait would only hold up a click's answer."""
        now = time.monotonic()
        on_time = len(self._jobs) <= _BACKLOG and all(now < by for _, by in self._jobs.values())
        return on_time and now >= self._behind_until

    async def _rate(self, key: Key) -> None:
        game_id, hand = key
        try:
            owed = [each for each in await ratings.owed(self._db, game_id) if each[:2] == key]
            rooms = await self._rooms.readable([game_id] if owed else [])
            found = await judged(rooms[0], hand, range(len(rooms[0].seats))) if rooms else {}
            rated = {each: found.get(each[2]) for each in owed}
            events = [
                HandRated(room, each or _UNRATED) for room in rooms for each in rated.values()
            ]
            async with self._db.transaction() as tx:
                for each, rating in rated.items():
                    if rating:
                        ratings.put(tx, each, rating)
                    else:
                        ratings.give_up(tx, each)
                await self._events.store(tx, *events)
        except StorageError as error:
            log.warning("game %d: a hand will be rated later: %s", game_id, error)
            return
        except (workers.Stuck, OSError, MemoryError) as error:
            rest = min(2 * self._rests[key], _LONGEST_REST) if key in self._rests else _FIRST_REST
            log.warning(
                "game %d: hand %d is tried again in %d s: %r", game_id, hand + 1, rest, error
            )
            self._rests[key] = rest
            self._resting.add(key)
            self._tasks.later(
                f"game {game_id}: rating hand {hand}", rest, partial(self._retry, key)
            )
            return
        self._rests.pop(key, None)
        self._events.publish(*events)

    async def _retry(self, key: Key) -> None:
        """One at a time, so that a hand that has just ended queues behind one retry at most."""
        async with self._retrying:
            self._resting.discard(key)
            if not self._tasks.closing:
                await asyncio.wait([self._job(key)[0]])


def _owe(tx: Transaction, event: HandEnded) -> None:
    if event.room.kind.coached:
        ratings.owe(tx, event.room, event.hand, wall_time())


async def judged(room: Room, hand: int, seats: Iterable[int]) -> dict[int, Rating]:
    """By user id. Raises `Stuck`."""
    people = {seat: person.id for seat in seats if (person := room.seats[seat].person)}
    try:
        own = await asyncio.to_thread(lambda: {n: room.unaided_moves(hand, n) for n in people})
        found = await workers.RATINGS.run(rate_people, room.game.logs[hand], own)
    except IllegalMove as error:
        log.warning("game %d: hand %d is left unrated: %s", room.id, hand + 1, error)
        return {}
    return {people[seat]: rating for seat, rating in found.items()}
