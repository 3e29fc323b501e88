"""What the bot does for its database unasked: deleting what is due to go, and backing it up."""

import asyncio
import logging
from dataclasses import dataclass

from bot.discord_io.incoming.feature import Feature
from bot.features.housekeeping.departures import Departures
from bot.runtime.tasks import Tasks
from bot.storage import backups
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)

_AFTER_START = 5 * 60
"""Start-up is busy enough, and a bot that keeps crashing makes no backups."""
_EVERY = 60 * 60
_FIRST_RETRY = 10


@dataclass
class Rounds(Feature):
    db: Database
    departures: Departures
    tasks: Tasks

    async def start(self) -> None:
        self.tasks.later("housekeeping", _AFTER_START, self._go_round)

    async def empty_journal(self, retry_after: float = _FIRST_RETRY) -> None:
        """So that what was deleted is off the disk: now, or once nothing is reading the journal."""
        try:
            emptied = await self.db.empty_journal()
        except StorageError as error:
            log.warning("Emptying the journal will be tried again: %s", error)
            emptied = False
        self.tasks.later(
            "emptying the journal",
            None if emptied else retry_after,
            lambda: self.empty_journal(min(2 * retry_after, _EVERY)),
        )

    async def _go_round(self) -> None:
        try:
            try:
                await self.departures.delete_expired()
            except StorageError as error:
                log.warning("Deleting old servers' data will be tried again: %s", error)
            await self.empty_journal()
            await asyncio.to_thread(backups.daily, self.db.path)
        except StorageError as error:
            log.error("Today's backup was not made, and the earlier ones are kept. %s", error)
        finally:
            self.tasks.later("housekeeping", _EVERY, self._go_round)
