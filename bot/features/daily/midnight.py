"""The Daily Deal's round: hourly, as a day ends, and again as it closes."""

import asyncio
import logging
from dataclasses import dataclass, field

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.wire.servers import Servers
from bot.features.daily import bookmark, titles
from bot.features.daily.boards import Boards
from bot.features.daily.days import Calendar
from bot.features.daily.deals import Deals
from bot.features.daily.queries import boards, deals, tries
from bot.features.daily.recap.bulletins import Bulletins
from bot.play.ratings import Ratings
from bot.runtime.clock import wall_time
from bot.runtime.tasks import Tasks
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)

_NAME = "the Daily Deal's round"
_RETRY_AFTER = 60
_LONGEST_SLEEP = 60 * 60
"""Timers stand still while a machine sleeps, and the calendar does not."""


@dataclass
class Midnight(Feature):
    db: Database
    calendar: Calendar
    deals: Deals
    boards: Boards
    bulletins: Bulletins
    ratings: Ratings
    tasks: Tasks
    servers: Servers
    _lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def start(self) -> None:
        await self.deals.open()
        # Before any click can see the old judge's day, and before owed ratings are looked for.
        await deals.hand_over(self.db, self.calendar.last_closed(), wall_time())
        self.tasks.start(self.catch_up(), _NAME)

    async def catch_up(self) -> None:
        """Do what is owed, and arrange to be called again."""
        db, calendar = self.db, self.calendar
        async with self._lock:
            due = wall_time() + _RETRY_AFTER
            try:
                await bookmark.check(db, calendar)
                today, closed = calendar.today(), calendar.last_closed()
                change = min(calendar.ends(today), calendar.closes(closed + 1)) + 1
                then = min(change, wall_time() + _LONGEST_SLEEP)
                if self.servers.shards_down:  # To the players, that is being down.
                    then = min(then, due)
                else:
                    await bookmark.check_in(db, calendar, then)
                await bookmark.store(db, calendar)
                await self._close_days(closed)
                await self._prepare(today)
                await self.bulletins.keep_all()
                due = then
            except StorageError as error:
                log.warning("The Daily Deal's round will try again: %s", error)
            finally:
                self.tasks.later(_NAME, due - wall_time(), self.catch_up)

    async def _close_days(self, closed: int) -> None:
        for game_id in await deals.unrated_games(self.db, closed):
            await self.ratings.catch_up(game_id)
        if self.tasks.closing:
            return
        # A day that is still owed a Skill stays unsettled, but only until the next day closes.
        await boards.settle(self.db, closed - 1)
        ready = closed - bool(await deals.unrated_games(self.db, closed))
        await boards.settle(self.db, ready)
        await titles.award_what_is_due(self.db, self.boards, ready)

    async def _prepare(self, today: int) -> None:
        """Today's par is made as the day begins, unless the bot is going unused."""
        self.deals.pars.make()
        if await tries.any_since(self.db, today - 1):
            await self.deals.get(today)
