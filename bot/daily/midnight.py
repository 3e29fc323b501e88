"""What happens as a day ends, and again as it closes: recaps, and settling its points."""

import logging

from bot.chores import Chores
from bot.clock import wall_time
from bot.daily.boards import Boards
from bot.daily.days import Calendar
from bot.delivery.courier import Courier
from bot.delivery.trouble import Trouble, Undelivered
from bot.screens.boards import recap_screen
from bot.storage import boards, deals, servers
from bot.storage.database import Database, StorageError
from bot.storage.servers import Server

log = logging.getLogger(__name__)

_RETRY_AFTER = 5 * 60
_LONGEST_SLEEP = 60 * 60
"""Timers stand still while a machine sleeps, and the calendar does not."""


class Midnight:
    def __init__(
        self, db: Database, calendar: Calendar, boards: Boards, courier: Courier, chores: Chores
    ) -> None:
        self._db = db
        self._calendar = calendar
        self._boards = boards
        self._courier = courier
        self._chores = chores

    async def catch_up(self) -> None:
        """Do what is owed, and arrange to be called again."""
        calendar = self._calendar
        today, last_closed = calendar.today(), calendar.last_closed()
        due = min(calendar.ends(today), calendar.closes(last_closed + 1))
        all_done = False
        try:
            await boards.settle(self._db, last_closed)
            owed = await servers.owed_a_recap(self._db, today - 1)
            all_done = all([await self._recap(server, today) for server in owed])
        except StorageError as error:
            log.warning("The Daily Deal's recaps will try again: %s", error)
        finally:
            delay = min(due - wall_time() + 1, _LONGEST_SLEEP if all_done else _RETRY_AFTER)
            self._chores.later("the Daily Deal's recaps", delay, self.catch_up)

    async def _recap(self, server: Server, today: int) -> bool:
        """Post one for the last day played, however many were missed. False means try again."""
        db, guild_id = self._db, server.guild_id
        assert server.recap_channel
        number = await boards.latest_played(db, guild_id, server.recapped, today)
        if number is None or self._chores.closing:
            return True
        board = await self._boards.of_day(number, await boards.members(db, guild_id))
        finished = [entry for entry in board.entries if entry.value is not None]
        if len(finished) < len(board.entries) and not self._calendar.is_closed(number):
            return True  # Someone may yet finish, and change the podium.
        screen = recap_screen(
            board, await deals.par(db, number), await boards.server_streak(db, guild_id, number)
        )
        # Claimed before it is sent: a crash in between loses a recap but never doubles one.
        if not await servers.move_recapped(db, guild_id, server.recapped, number) or not finished:
            return True
        try:
            await self._courier.post(server.recap_channel, screen)
        except Undelivered as error:
            log.warning(
                "server %d: the recap of deal %d was not posted: %s", guild_id, number, error
            )
            if error.trouble is Trouble.CHANNEL_GONE:
                await servers.set_recap_channel(db, guild_id, None)
            elif error.trouble is Trouble.PASSING:
                await servers.move_recapped(db, guild_id, number, server.recapped)
                return False
        return True
