"""Decides when a room's messages are written. Bursts collapse to the latest."""

import logging
from collections.abc import Awaitable, Callable, Sized
from functools import partial

from bot.runtime.tasks import Tasks
from bot.discord_io.panels import Panels
from bot.discord_io.reply import Reply
from bot.discord_io.slots import Slot
from bot.discord_io.slots import GameSlots
from bot.discord_io.tables import Tables
from bot.discord_io.trouble import Trouble
from bot.discord_io.trouble import Undelivered
from bot.runtime.pool import Pool
from bot.play.registry import LIVE_ROOMS
from bot.play.registry import NoSuchGame
from bot.play.registry import Rooms
from bot.model.room import Kind
from bot.model.room import Room
from bot.storage.database import StorageError

log = logging.getLogger(__name__)

_RETRIES = (10, 30, 120, 600)
"""Seconds before each further try at a message that Discord or the disk failed to take."""
SWAMPED_BY = 20
"""People waiting for an answer at once. Onlookers' panels then wait, and so may skip a turn."""
_CATCH_UP_AFTER = 5


class Publisher:
    def __init__(
        self, rooms: Rooms, tables: Tables, panels: Panels, tasks: Tasks, clicking: Sized
    ) -> None:
        """`clicking` holds the people who are waiting for an answer."""
        self._clicking = clicking
        self._rooms = rooms
        self._tables = tables
        self._panels = panels
        self._tasks = tasks
        self._stages: Pool[int, GameSlots] = Pool(GameSlots, LIVE_ROOMS)

    async def answer_with_panel(self, reply: Reply, game_id: int, notice: str = "") -> None:
        stage = self._stages[game_id]
        await self._panels.answer(stage.panels[reply.interaction.user.id], reply, game_id, notice)

    async def answer_with_table(self, reply: Reply, game_id: int) -> None:
        stage = self._stages[game_id]
        await self._tables.answer(stage.table, reply, game_id)

    def table_was_deleted(self, game_id: int, message_id: int) -> None:
        self._stages[game_id].table.deleted = message_id

    async def publish(self, game_id: int) -> None:
        """Start bringing the room's messages up to date. No message waits for another."""
        try:
            room = await self._rooms.get(game_id)
        except NoSuchGame:
            return
        stage = self._stages[game_id]
        if room.kind is Kind.TABLE:
            self._keep(game_id, stage.table, partial(self._sync_table, stage, game_id))
        for number, seat in enumerate(room.seats):
            if len(self._clicking) >= SWAMPED_BY and _only_looks_on(room, number):
                again = partial(self.publish, game_id)
                self._tasks.later(f"game {game_id}: catching up", _CATCH_UP_AFTER, again)
            elif seat.person and seat.panel:
                sync = partial(self._sync_panel, stage, game_id, seat.person.id)
                self._keep(game_id, stage.panels[seat.person.id], sync)

    async def _sync_table(self, stage: GameSlots, game_id: int) -> None:
        before = await self._rooms.get(game_id)
        await self._tables.sync(stage.table, game_id)
        after = await self._rooms.get(game_id)
        if (before.shut_out, before.status) != (after.shut_out, after.status):
            await self.publish(game_id)

    async def _sync_panel(self, stage: GameSlots, game_id: int, user_id: int) -> None:
        room = await self._rooms.get(game_id)
        if self._tables.will_post(stage.table, room):
            async with stage.table.lock:  # A fresh panel belongs below the table.
                pass
        await self._panels.sync(stage.panels[user_id], game_id, user_id)
        after = await self._rooms.get(game_id)
        number = after.seat_of(user_id)
        if room.kind is Kind.TABLE and number in after.awaited and not after.seats[number].panel:
            # Their token turned out to be dead, so they are owed a ping.
            self._keep(game_id, stage.table, partial(self._sync_table, stage, game_id))

    def _keep(self, game_id: int, slot: Slot, sync: Callable[[], Awaitable[None]]) -> None:
        slot.outdated = True
        if not slot.syncing:
            slot.syncing = True
            self._tasks.start(self._run(game_id, slot, sync), f"game {game_id}: publishing")

    async def _run(self, game_id: int, slot: Slot, sync: Callable[[], Awaitable[None]]) -> None:
        try:
            while slot.outdated:
                slot.outdated = False
                await sync()
            slot.failures = 0
        except NoSuchGame:
            pass
        except (Undelivered, StorageError) as error:
            passing = isinstance(error, StorageError) or error.trouble is Trouble.PASSING
            log.warning("game %d: a message is out of date: %s", game_id, error)
            if passing and slot.failures < len(_RETRIES):
                retry = partial(self.publish, game_id)
                self._tasks.later(f"game {game_id}: retry", _RETRIES[slot.failures], retry)
                slot.failures += 1
        finally:
            slot.syncing = False


def _only_looks_on(room: Room, number: int) -> bool:
    """Whether the seat has a working panel, and it is someone else's move."""
    panel = room.seats[number].panel
    working = panel is not None and panel.message_id is not None and not panel.stale
    return working and bool(room.awaited) and room.game.in_play and number not in room.awaited
