"""Servers that have removed the bot: noticing them, and in time deleting their data."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.discord_io.games.channel_events import ChannelEvents
from bot.discord_io.incoming.feature import Feature
from bot.discord_io.wire.servers import Servers
from bot.features.housekeeping import installs
from bot.play.registry import Rooms
from bot.runtime.clock import wall_time
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)

DAYS_KEPT = 90
"""The privacy policy promises this."""


@dataclass
class Departures(Feature):
    """Discord's list of the bot's servers is the truth."""

    db: Database
    rooms: Rooms
    servers: Servers
    events: ChannelEvents
    features: Sequence[Feature]
    _comparing: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def servers_changed(self) -> None:
        """Store who has added or removed the bot since last time."""
        try:
            async with self._comparing:
                before, now = await installs.current(self.db), self.servers.ids()
                if now is None or now == before:
                    return
                await installs.record(self.db, now - before, before - now, wall_time())
        except StorageError as error:
            log.warning("The list of servers will be compared again within the hour: %s", error)
            return
        for guild_id in before - now:  # It may have been removed while it was down.
            await self.events.server_left(guild_id)

    async def delete_expired(self) -> None:
        """What people have played there since, through their own installs, stays."""
        await self.servers_changed()
        expired = await installs.removed_before(self.db, wall_time() - DAYS_KEPT * 24 * 60 * 60)
        if not expired:
            return
        tables = [each async for each in installs.every_table(self.db) if each[1] in expired]
        for guild_id in expired:
            theirs = [game_id for game_id, server in tables if server == guild_id]
            kept = await installs.played_since_removal(self.db, guild_id, theirs)
            for game_id in (game_id for game_id in theirs if game_id not in kept):
                if not self._surely_gone(guild_id):
                    break
                await self.rooms.edit_or_delete(game_id, lambda _: False)
            else:
                if self._surely_gone(guild_id):
                    async with self.db.transaction() as tx:
                        for feature in self.features:
                            feature.forget_server(tx, guild_id)
                        installs.forget(tx, guild_id, kept.values())
                    log.info("server %d: its data is deleted, as the bot was removed", guild_id)

    def _surely_gone(self, guild_id: int) -> bool:
        """While the bot is not connected, it may have been added again without hearing of it."""
        return not self.servers.shards_down and self.servers.lacks_the_bot(guild_id)
