"""Live rooms: a bounded cache over the database, and the only way to change one."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass, field

from bot.model.events import GameDeleted, what_happened
from bot.model.kinds import GameKind
from bot.model.room import Person, Presence, Room, Status
from bot.play import deadlines, flow, limits, moderation, news, one_seat, presence
from bot.runtime.clock import Clock, wall_time
from bot.runtime.errors import Refusal
from bot.runtime.events import Events
from bot.runtime.keyed_cache import KeyedCache
from bot.runtime.transaction import Transaction
from bot.storage import games, meta
from bot.storage.database import Database, StorageError
from bot.storage.preferences import PreferenceStore
from engine.errors import IllegalMove

log = logging.getLogger(__name__)

LIVE_ROOMS = 1000
_KEPT_UNUSED = 5 * 60
"""Seconds that a finished or abandoned game stays in memory."""
_CLOCK_KEY = "clock"
_STAMP_EVERY = 5

Companion = Callable[[Room], AbstractAsyncContextManager[Callable[[Transaction], None] | None]]
"""Surrounds each commit of a room, and gives what it has to write in the same transaction."""


class NoSuchGame(Refusal):
    pass


@dataclass(eq=False)
class _Live:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    room: Room | None = None


class Rooms:
    """What `get` returns has been committed, and must not be changed. `edit` lends a copy."""

    def __init__(
        self, db: Database, clock: Clock, preferences: PreferenceStore, events: Events
    ) -> None:
        self._events = events
        self._db = db
        self._preferences = preferences
        self.clock = clock
        self._live: KeyedCache[int, _Live] = KeyedCache(_Live, LIVE_ROOMS, _KEPT_UNUSED)
        self._stamped = 0.0
        self.channel_locks: KeyedCache[int, asyncio.Lock] = KeyedCache(asyncio.Lock, 0)
        """Held while deciding which tables a channel has."""
        self.person_locks: KeyedCache[int, asyncio.Lock] = KeyedCache(asyncio.Lock, 0)
        """Held while deciding which private game a person gets."""
        self.kinds: dict[str, GameKind] = {}
        self.companion: Companion = lambda room: nullcontext()

    def add_kind(self, kind: GameKind) -> None:
        assert self.kinds.setdefault(kind.name, kind) is kind, f"two kinds are called {kind.name}"

    async def resume_clock(self) -> None:
        try:
            self.clock.resume(float(await meta.get(self._db, _CLOCK_KEY) or wall_time()))
        except ValueError:
            log.warning("The stored clock is damaged, so waits at tables may end early")
            self.clock.resume(wall_time())

    async def store_clock(self) -> None:
        await meta.put(self._db, _CLOCK_KEY, repr(self.clock.now()))

    async def get(self, game_id: int) -> Room:
        live = self._live[game_id]
        if live.room:
            return live.room
        async with live.lock:
            return await self._loaded(live, game_id)

    async def tables_in(self, channel_id: int) -> list[Room]:
        """The open ones, by their numbers."""
        tables = await self.readable(await games.tables_in(self._db, channel_id))
        return sorted(tables, key=lambda room: room.number)

    async def table_for(self, channel_id: int, user_id: int) -> Room | None:
        """Of a channel's tables, the one they sit at; or else have left; or else the only one."""
        tables = await self.tables_in(channel_id)
        theirs = [room for room in tables if room.seat_of(user_id) is not None]
        if theirs:
            return max(theirs, key=lambda room: (room.has_sitter(user_id), room.active_at))
        return tables[0] if len(tables) == 1 else None

    async def readable(self, game_ids: list[int]) -> list[Room]:
        found = []
        for game_id in game_ids:
            with suppress(NoSuchGame):
                found.append(await self.get(game_id))
        return found

    async def saved_game(self, user_id: int, kind: GameKind) -> Room | None:
        ids = await games.of_person(self._db, user_id, kind, Status.PLAYING)
        return next(iter(await self.readable(ids[:1])), None)

    async def in_play(self, user_id: int, *, at_tables: bool, most: int = 5) -> list[Room]:
        """A person's unfinished tables or private games, the one last played first."""
        found: list[Room] = []
        for game_id in await games.in_play(self._db, user_id, at_tables=at_tables):
            found += await self.readable([game_id] if len(found) < most else [])
        return found

    async def add(self, room: Room, companion: Companion | None = None) -> None:
        room.active_at = room.host_active_at = self.clock.now()
        live = self._live[room.id]
        async with live.lock:
            await self._commit(live, None, room, companion)

    @asynccontextmanager
    async def edit(self, game_id: int, companion: Companion | None = None) -> AsyncIterator[Room]:
        """Change a room under its lock. If the block or the write fails, nothing has changed."""
        live = self._live[game_id]
        async with live.lock:
            before = await self._loaded(live, game_id)
            room = before.working_copy()
            yield room
            await self._commit(live, before, room, companion)

    @asynccontextmanager
    async def acting(
        self, person: Person, room: Room, companion: Companion | None = None
    ) -> AsyncIterator[Room]:
        """`edit` on a person's behalf. That is a sign of life, even if what they ask is refused."""
        game_id, number = room.id, room.seat_of(person.id)
        seat = None if number is None else room.seats[number]
        if seat and room.open and (seat.presence is Presence.AWAY or seat.missed):
            async with self.edit(game_id) as room:
                presence.greet(room, person, self.clock.now())
                await flow.carry_on(room)
        try:
            async with self.edit(game_id, companion) as room:
                presence.greet(room, person, self.clock.now())
                yield room
        except (Refusal, IllegalMove):
            if number in room.awaited:
                with suppress(StorageError):
                    async with self.edit(game_id) as room:
                        presence.greet(room, person, self.clock.now())
            raise

    async def mask(self, game_id: int) -> None:
        """Have its people go by their seat numbers from now on, as AutoMod refuses a name."""
        async with self.edit(game_id) as room:
            room.masked = True

    async def note_told(self, shown: Room, user_id: int) -> None:
        """That person has been sent the room as `shown`. If it awaits them, their clock may run."""
        if (seat := shown.seat_of(user_id)) is not None and seat in limits.untold(shown):
            async with self.edit(shown.id) as room:
                if room.cue == shown.cue and room.seat_of(user_id) == seat:
                    limits.note_told(room, seat, self.clock.now())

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
        self._events.publish(GameDeleted(game_id))

    async def let_sleep(self, game_id: int) -> None:
        """Spare later starts a room that has fallen idle since it was last saved."""
        live = self._live[game_id]
        async with live.lock:
            if not deadlines.needs_waking(await self._loaded(live, game_id), self.clock.now()):
                await games.let_sleep(self._db, game_id)

    async def keep_time(self, room: Room) -> None:
        """Bring the clocks of a room that is being edited up to date. Every commit does."""
        quiet = {
            number: (await self._preferences.of(person.id)).quiet
            for number in limits.concerned(room)
            if (person := room.seats[number].person)
        }
        now = self.clock.now()
        deadlines.note_wait(room, now)
        limits.plan(room, now, wall_time(), quiet)

    async def _review_reach(self, room: Room) -> None:
        known, room.takes_dms, room.unreachable = room.takes_dms, {}, []
        for number, seat in enumerate(room.seats if room.without_bot else ()):
            if person := seat.person:
                chosen = await self._preferences.of(person.id)
                if person.id in known:
                    room.takes_dms[person.id] = known[person.id]
                if not (chosen.pings and (chosen.by_dm or known.get(person.id))):
                    room.unreachable.append(number)

    async def _loaded(self, live: _Live, game_id: int) -> Room:
        if live.room is None:
            try:
                live.room = await games.load(self._db, self.kinds, game_id)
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

    async def _commit(
        self, live: _Live, before: Room | None, room: Room, companion: Companion | None = None
    ) -> None:
        await self._review_reach(room)
        await self.keep_time(room)
        moderation.pass_on_opening(room)
        news.forget_old(room)
        room.seat_request = room.open_request
        changed = before is None or room.game is not before.game or room != before
        events = what_happened(before, room)
        async with (companion or self.companion)(room) as write_too:
            async with self._db.transaction() as tx:
                if changed:
                    await one_seat.require(tx, before, room)
                    await self._save(tx, before, room)
                    await self._events.store(tx, *events)
                if write_too:
                    write_too(tx)
            live.room = room
        if before and room.game.step != before.game.step:
            log.debug("game %d move %d saved", room.id, room.game.step)
        if before is None or room.status is not before.status:
            log.info("game %d move %d: %s %s", room.id, room.game.step, room.kind.name, room.status)
        self._events.publish(*events)

    async def _save(self, tx: Transaction, before: Room | None, room: Room) -> None:
        now = self.clock.now()
        await games.save(tx, before, room, awake=deadlines.needs_waking(room, now))
        if abs(now - self._stamped) >= _STAMP_EVERY:
            meta.put_within(tx, _CLOCK_KEY, repr(now))
            self._stamped = now
