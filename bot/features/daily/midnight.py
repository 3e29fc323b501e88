"""What happens as a day ends, and again as it closes: recaps, and settling its points."""

import asyncio
import logging
import time
from typing import NamedTuple

from bot.discord_io.sender import Sender
from bot.discord_io.servers import Servers
from bot.discord_io.trouble import Trouble, Undelivered
from bot.features.daily import bookmark
from bot.features.daily.boards import Board, Boards
from bot.features.daily.days import Calendar
from bot.features.daily.queries import boards, deals, servers
from bot.features.daily.queries.servers import Server
from bot.features.daily.screens.boards import recap_screen
from bot.runtime.clock import wall_time
from bot.runtime.tasks import Tasks
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)

_RETRY_AFTER = 60
"""Discord knows a repeated post by its nonce for only a few minutes."""
_LONGEST_SLEEP = 60 * 60
"""Timers stand still while a machine sleeps, and the calendar does not."""
_REST_AFTER_REFUSAL = _LONGEST_SLEEP - _RETRY_AFTER


class _Held(NamedTuple):
    """A recap that the bot may not post."""

    channel_id: int
    trouble: Trouble
    until: float = 0
    """The `time.monotonic` before which Discord is not asked again."""


class Midnight:
    def __init__(
        self,
        db: Database,
        calendar: Calendar,
        boards: Boards,
        sender: Sender,
        tasks: Tasks,
        known: Servers,
    ) -> None:
        self._db = db
        self._calendar = calendar
        self._boards = boards
        self._sender = sender
        self._tasks = tasks
        self._servers = known
        self._lock = asyncio.Lock()
        self._held: dict[int, _Held] = {}

    async def catch_up(self) -> None:
        """Do what is owed, and arrange to be called again."""
        db, calendar = self._db, self._calendar
        async with self._lock:
            delay: float = _RETRY_AFTER
            try:
                await bookmark.check(db, calendar)
                today, last_closed = calendar.today(), calendar.last_closed()
                due = min(calendar.ends(today), calendar.closes(last_closed + 1))
                await bookmark.store(db, calendar)
                await boards.settle(db, last_closed)
                owed = await servers.owed_a_recap(db, today - 1)
                all_done = all([await self._recap(server, today) for server in owed])
                delay = min(due - wall_time() + 1, _LONGEST_SLEEP if all_done else _RETRY_AFTER)
            except StorageError as error:
                log.warning("The Daily Deal's recaps will try again: %s", error)
            finally:
                self._tasks.later("the Daily Deal's recaps", delay, self.catch_up)

    async def access_changed(self, guild_id: int | None) -> None:
        """Try again the recap that is held for one server, or for all."""
        async with self._lock:
            freed = [each for each in self._held if guild_id in (None, each)]
            for each in freed:
                self._held[each] = self._held[each]._replace(until=0)
        if freed:
            await self.catch_up()

    def refusal(self, server: Server) -> Trouble | None:
        """Why a recap is waiting to be posted in the server's channel, if one is."""
        held = self._held.get(server.guild_id)
        if held is None or held.channel_id != server.recap_channel:
            return None
        return held.trouble if server.recapped < self._calendar.today() - 1 else None

    async def _recap(self, server: Server, today: int) -> bool:
        """Post one for the last day played, however many were missed. False means try soon."""
        db, guild_id, channel_id = self._db, server.guild_id, server.recap_channel
        assert channel_id
        held = self._held.get(guild_id)
        if self._tasks.closing or (held and time.monotonic() < held.until):
            return True
        board = await self._last_podium(server, today)
        if board is None:
            self._held.pop(guild_id, None)
            return True
        if self._servers.lacks_the_bot(guild_id) or self._servers.lacking_in(channel_id):
            self._held[guild_id] = _Held(channel_id, Trouble.NO_ACCESS)
            return True
        number = board.number
        assert number
        screen = recap_screen(
            board, await deals.par(db, number), await boards.server_streak(db, guild_id, number)
        )
        # Claimed before it is sent: a crash in between loses a recap but never doubles one.
        if not await servers.move_recapped(db, guild_id, server.recapped, number):
            return True
        try:
            await self._sender.post(channel_id, screen)
        except Undelivered as error:
            log.warning(
                "server %d: the recap of deal %d was not posted: %s", guild_id, number, error
            )
            await servers.move_recapped(db, guild_id, number, server.recapped)
            if error.trouble is Trouble.PASSING:
                return False
            if error.trouble is Trouble.CHANNEL_GONE:
                await servers.set_recap_channel(db, guild_id, None)
            else:
                until = time.monotonic() + _REST_AFTER_REFUSAL
                self._held[guild_id] = _Held(channel_id, error.trouble, until)
                return True
        self._held.pop(guild_id, None)
        return True

    async def _last_podium(self, server: Server, before: int) -> Board | None:
        """The latest day since the last recap with a finisher, once its podium cannot change."""
        db, guild_id = self._db, server.guild_id
        while number := await boards.latest_played(db, guild_id, server.recapped, before):
            board = await self._boards.of_day(number, await boards.members(db, guild_id))
            finished = [entry.value is not None for entry in board.entries]
            if any(finished):
                return board if all(finished) or self._calendar.is_closed(number) else None
            before = number
        return None
