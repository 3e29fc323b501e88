"""Live rooms: a bounded cache over the database, and the only way to change one."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from bot.runtime.clock import Clock
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.runtime.pool import Pool
from bot.play import deadlines
from bot.model.room import Room
from bot.storage import games, meta
from bot.storage.database import Database
from bot.runtime.transaction import Transaction

log = logging.getLogger(__name__)

LIVE_ROOMS = 1000
_KEPT_UNUSED = 5 * 60
"""Seconds that a finished or abandoned game stays in memory."""
_CLOCK_KEY = "clock"
_STAMP_EVERY = 5


class NoSuchGame(Refusal):
    pass


@dataclass(eq=False)
class _Live:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    room: Room | None = None


class Rooms:
    """What `get` returns has been committed, and must not be changed. `edit` lends a copy."""

    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock
        self._live: Pool[int, _Live] = Pool(_Live, LIVE_ROOMS, _KEPT_UNUSED)
        self._stamped = 0.0
        self.channel_locks: Pool[int, asyncio.Lock] = Pool(asyncio.Lock, 0)
        """Held while deciding which table a channel gets."""
        self.person_locks: Pool[int, asyncio.Lock] = Pool(asyncio.Lock, 0)
        """Held while deciding which private game a person gets."""
        self.recorders: list[Callable[[Transaction, Room | None, Room], Awaitable[None]]] = []
        """Called with a room before and after, inside the transaction that saves it."""
        self.watchers: list[Callable[[Room], None]] = []
        """Called with a room once it is saved."""

    async def resume_clock(self) -> None:
        try:
            self._clock.resume(float(await meta.get(self._db, _CLOCK_KEY) or wall_time()))
        except ValueError:
            log.warning("The stored clock is damaged, so waits at tables may end early")
            self._clock.resume(wall_time())

    async def store_clock(self) -> None:
        await meta.put(self._db, _CLOCK_KEY, repr(self._clock.now()))

    async def get(self, game_id: int) -> Room:
        live = self._live[game_id]
        if live.room:
            return live.room
        async with live.lock:
            return await self._loaded(live, game_id)

    async def table_in(self, channel_id: int) -> Room | None:
        game_id = await games.table_in(self._db, channel_id)
        return next(iter(await self.readable([game_id] if game_id else [])), None)

    async def readable(self, game_ids: list[int]) -> list[Room]:
        found = []
        for game_id in game_ids:
            try:
                found.append(await self.get(game_id))
            except NoSuchGame:
                continue
        return found

    async def add(self, room: Room) -> None:
        room.active_at = room.host_active_at = self._clock.now()
        live = self._live[room.id]
        async with live.lock:
            await self._commit(live, None, room)

    @asynccontextmanager
    async def edit(self, game_id: int) -> AsyncIterator[Room]:
        """Change a room under its lock. If the block or the write fails, nothing has changed."""
        live = self._live[game_id]
        async with live.lock:
            before = await self._loaded(live, game_id)
            room = before.working_copy()
            yield room
            await self._commit(live, before, room)

    async def edit_or_delete(self, game_id: int, change: Callable[[Room], bool]) -> None:
        """`change` says whether the room is to be kept. One that cannot be read is not."""
        live = self._live[game_id]
        async with live.lock:
            with suppress(NoSuchGame):
                before = await self._loaded(live, game_id)
                if change(room := before.working_copy()):
                    await self._commit(live, before, room)
                    return
            await games.delete(self._db, game_id)
            live.room = None

    async def let_sleep(self, game_id: int) -> None:
        """Spare later starts a room that has fallen idle since it was last saved."""
        live = self._live[game_id]
        async with live.lock:
            if not deadlines.needs_waking(await self._loaded(live, game_id), self._clock.now()):
                await games.let_sleep(self._db, game_id)

    async def _loaded(self, live: _Live, game_id: int) -> Room:
        if live.room is None:
            try:
                live.room = await games.load(self._db, game_id)
            except games.UnreadableGame as error:
                log.error("game %d is set aside: %s", game_id, error)
                await games.set_aside(self._db, game_id)
                raise NoSuchGame(
                    "That game's saved copy is damaged, so it cannot go on. "
                    "Use `/play` or `/solo` for a new one."
                ) from None
        if live.room is None:
            raise NoSuchGame("That game is no longer here. Start one with `/play` or `/solo`.")
        return live.room

    async def _commit(self, live: _Live, before: Room | None, room: Room) -> None:
        now = self._clock.now()
        deadlines.note_wait(room, now)
        if room != before:
            async with self._db.transaction() as tx:
                await games.save(tx, before, room, awake=deadlines.needs_waking(room, now))
                for record in self.recorders:
                    await record(tx, before, room)
                if abs(now - self._stamped) >= _STAMP_EVERY:
                    meta.put_within(tx, _CLOCK_KEY, repr(now))
                    self._stamped = now
            live.room = room
            if before and room.game.step != before.game.step:
                log.debug("game %d move %d saved", room.id, room.game.step)
            if before is None or room.status is not before.status:
                log.info("game %d move %d: %s %s", room.id, room.game.step, room.kind, room.status)
        for watch in self.watchers:
            watch(room)
