"""Brings a game's messages up to date after each commit. Bursts collapse to the latest."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from bot.discord_io.games.messages import MessageRecords, Messages
from bot.discord_io.games.panels import Panels
from bot.discord_io.games.slots import GameSlots, Slot, scene
from bot.discord_io.games.tables import Tables
from bot.discord_io.wire.reply import Reply
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.model.room import Room
from bot.play.registry import LIVE_ROOMS, NoSuchGame, Rooms
from bot.runtime.pool import Pool
from bot.runtime.tasks import Tasks
from bot.storage.database import StorageError

log = logging.getLogger(__name__)

_RETRIES = (10, 30, 120, 600)
"""Seconds before each further try at a message that Discord or the disk failed to take."""
REFRESHES_AT_ONCE = 100
"""Any more panels wait undrawn, and each then shows its game as it is by that time."""


class Publisher:
    def __init__(
        self,
        rooms: Rooms,
        records: MessageRecords,
        tables: Tables,
        panels: Panels,
        tasks: Tasks,
    ) -> None:
        self._rooms = rooms
        self._records = records
        self._tables = tables
        self._panels = panels
        self._tasks = tasks
        self._slots: Pool[int, GameSlots] = Pool(GameSlots, LIVE_ROOMS)
        self._refreshing = asyncio.Semaphore(REFRESHES_AT_ONCE)
        records.watchers.append(self._publish)
        panels.preferences.watchers.append(
            lambda user_id: tasks.start(self._follow_settings(user_id), "following settings")
        )

    async def answer_with_panel(self, reply: Reply, game_id: int, notice: str = "") -> None:
        slot = self._slots[game_id].panels[reply.interaction.user.id]
        await self._panels.answer(slot, reply, game_id, notice)

    async def answer_with_table(self, reply: Reply, game_id: int) -> None:
        await self._tables.answer(self._slots[game_id].table, reply, game_id)

    @contextmanager
    def reserving(self, room: Room, user_id: int, *, table: bool) -> Iterator[None]:
        """Keep a person's panel, and perhaps the table, for the answer to their interaction."""
        slots, table = self._slots[room.id], table and room.kind.shared
        slots.panels[user_id].reserved += 1
        slots.table.reserved += table
        try:
            yield
        finally:
            slots.panels[user_id].reserved -= 1
            slots.table.reserved -= table
            if table:
                self._keep_table(slots, room.id)
            self._keep_panel(slots, room.id, user_id)

    async def table_was_deleted(self, game_id: int, message_id: int) -> None:
        self._slots[game_id].table.deleted = message_id
        await self.catch_up(game_id)

    async def catch_up(self, game_id: int) -> None:
        """For when something other than a commit has left a message out of date."""
        for room in await self._rooms.readable([game_id]):
            self._publish(room, await self._records.of(room))

    async def _follow_settings(self, user_id: int) -> None:
        playing: list[Room] = []
        with suppress(StorageError):  # Their next click shows the change.
            for shared in (True, False):
                playing += await self._rooms.in_play(user_id, shared=shared)
        for room in playing:
            slots = self._slots[room.id]
            async with (slot := slots.panels[user_id]).lock:
                slot.shown = slot.waiting = None
            self._keep_panel(slots, room.id, user_id)

    def _publish(self, room: Room, messages: Messages) -> None:
        """No message waits for another."""
        slots, again = self._slots[room.id], partial(self.catch_up, room.id)
        showing = scene(room, messages)
        if room.kind.shared:
            if not self._tables.is_current(slots.table, room, messages, showing):
                self._keep_table(slots, room.id)
            fresh = (panel.fresh_for for panel in messages.panels.values() if not panel.stale)
            self._tasks.later(f"game {room.id}: stale panels", min(fresh, default=None), again)
        for user_id in messages.panels:
            if not self._panels.is_current(slots.panels[user_id], room, messages, user_id, showing):
                self._keep_panel(slots, room.id, user_id)

    def _keep_table(self, slots: GameSlots, game_id: int) -> None:
        self._keep(game_id, slots.table, lambda: self._tables.sync(slots.table, game_id))

    def _keep_panel(self, slots: GameSlots, game_id: int, user_id: int) -> None:
        async def sync() -> None:
            room = await self._rooms.get(game_id)
            if self._tables.will_post(slots.table, room, await self._records.of(room)):
                async with slots.table.lock:  # A fresh panel belongs below the table.
                    pass
            async with self._refreshing:
                await self._panels.sync(slots.panels[user_id], game_id, user_id)

        self._keep(game_id, slots.panels[user_id], sync)

    def _keep(self, game_id: int, slot: Slot, sync: Callable[[], Awaitable[None]]) -> None:
        slot.outdated = True
        if not slot.syncing and not slot.reserved:
            slot.syncing = True
            self._tasks.start(self._run(game_id, slot, sync), f"game {game_id}: publishing")

    async def _run(self, game_id: int, slot: Slot, sync: Callable[[], Awaitable[None]]) -> None:
        async def retry() -> None:
            slot.retrying = False
            self._keep(game_id, slot, sync)

        timer = f"game {game_id}: retrying message {id(slot)}"
        try:
            while slot.outdated and not slot.reserved:
                slot.outdated = False
                await sync()
            slot.failures, slot.retrying = 0, False
            self._tasks.later(timer, None, retry)
        except NoSuchGame:
            pass
        except (Undelivered, StorageError) as error:
            passing = isinstance(error, StorageError) or error.trouble is Trouble.PASSING
            log.warning("game %d: a message is out of date: %s", game_id, error)
            if passing and not slot.retrying and slot.failures < len(_RETRIES):
                self._tasks.later(timer, _RETRIES[slot.failures], retry)
                slot.failures, slot.retrying = slot.failures + 1, True
        finally:
            slot.syncing = False
