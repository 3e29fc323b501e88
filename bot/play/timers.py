"""Wakes each room when one of its clocks runs out."""

import logging
from functools import partial

from bot.model.events import RoomChanged
from bot.play import deadlines
from bot.play.registry import NoSuchGame, Rooms
from bot.runtime.events import Events
from bot.runtime.tasks import Tasks
from bot.storage import games
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)

_RETRY_AFTER = 30


class Timers:
    def __init__(self, rooms: Rooms, tasks: Tasks, events: Events) -> None:
        self._rooms = rooms
        self._clock = rooms.clock
        self._tasks = tasks
        events.listen(RoomChanged, self._set_for)

    async def wake_all(self, db: Database) -> None:
        """After a start: set the clocks going, and tell whoever watches each game."""
        for game_id in await games.awake(db):
            if self._tasks.closing:
                return
            try:
                if deadlines.needs_waking(await self._rooms.get(game_id), self._clock.now()):
                    await self._ring(game_id)
                else:
                    await self._rooms.let_sleep(game_id)
            except NoSuchGame:
                pass
            except Exception:
                log.exception("game %d could not be woken", game_id)

    def _set_for(self, event: RoomChanged) -> None:
        self._set(event.room.id, deadlines.seconds_to_next(event.room, self._clock.now()))

    def _set(self, game_id: int, delay: float | None) -> None:
        self._tasks.later(f"game {game_id}: clock", delay, partial(self._ring, game_id))

    async def _ring(self, game_id: int) -> None:
        try:
            async with self._rooms.edit(game_id) as room:
                await self._rooms.keep_time(room)
                await deadlines.tick(room, self._clock.now())
        except NoSuchGame:
            pass
        except StorageError as error:
            log.warning("game %d: its clock will try again: %s", game_id, error)
            self._set(game_id, _RETRY_AFTER)
