"""A server's welcome is stored before it is posted, so a crash may lose one but repeats none."""

import asyncio
import logging
from dataclasses import dataclass, field

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.servers import Servers
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.features.welcome import queries, screens
from bot.runtime.clock import wall_time
from bot.runtime.tasks import Tasks
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)

_NEW_FOR = 30 * 24 * 60 * 60
"""Seconds. A server that added the bot longer than this before welcomes began knows it already."""
_RETRY_AFTER = 5 * 60


@dataclass
class Greeting(Feature):
    db: Database
    servers: Servers
    sender: Sender
    tasks: Tasks
    _lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def servers_changed(self) -> None:
        if self.servers.ids() is not None:
            self.tasks.start(self._welcome_new_servers(), "welcoming")

    async def _welcome_new_servers(self) -> None:
        try:
            async with self._lock:
                if (present := self.servers.ids()) is None:
                    return
                oldest = await self._begun(present) - _NEW_FOR
                for guild_id in await queries.unclaimed(self.db, present):
                    ready = self.servers.is_available(guild_id) and not self.tasks.closing
                    is_new = not self.servers.joined_before(guild_id, oldest)
                    if ready and await queries.claim(self.db, guild_id) and is_new:
                        await self._post(guild_id)
        except StorageError as error:
            log.warning("New servers will be welcomed later: %s", error)
            self.tasks.later("welcoming", _RETRY_AFTER, self._welcome_new_servers)

    async def _begun(self, present: set[int]) -> float:
        """When welcomes began. After an upgrade, every server known by then is passed over."""
        state, now = await queries.state(self.db), wall_time()
        if state and state != queries.UPGRADED:
            return float(state)
        known = present | await queries.every_install(self.db) if state else ()
        await queries.begin(self.db, now, known)
        return now

    async def _post(self, guild_id: int) -> None:
        if (channel_id := self.servers.common_channel(guild_id)) is None:
            log.info("server %d: no welcome, as I may post in no channel that all see", guild_id)
            return
        # The second try has the first's nonce. A third might not, and could post twice.
        for _ in range(2):
            try:
                await self.sender.post(channel_id, screens.WELCOME)
                return
            except Undelivered as error:
                log.warning("server %d: the welcome may not be posted: %s", guild_id, error)
                if error.trouble is not Trouble.PASSING:
                    return
