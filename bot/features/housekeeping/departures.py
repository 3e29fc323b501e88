"""Servers that have removed the bot: noticing them, and in time deleting their data."""

import asyncio
import logging

import discord

from bot.runtime.clock import wall_time
from bot.play.registry import Rooms
from bot.features.housekeeping import installs
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)

DAYS_KEPT = 90
"""The privacy policy promises this."""


class Departures:
    """Discord's list of the bot's servers is the truth. One that is unavailable stays on it."""

    def __init__(self, client: discord.Client, db: Database, rooms: Rooms) -> None:
        self._client = client
        self._db = db
        self._rooms = rooms
        self._comparing = asyncio.Lock()
        self.shards_down: set[int] = set()

    async def notice(self) -> set[int]:
        """Store who has added or removed the bot since last time, and return the latter."""
        if not self._client.is_ready():
            return set()
        try:
            async with self._comparing:
                before = await installs.current(self._db)
                now = {guild.id for guild in self._client.guilds}
                if now != before:
                    await installs.record(self._db, now - before, before - now, wall_time())
        except StorageError as error:
            log.warning("The list of servers will be compared again within the hour: %s", error)
            return set()
        return before - now

    async def delete_expired(self) -> None:
        await self.notice()
        expired = await installs.removed_before(self._db, wall_time() - DAYS_KEPT * 24 * 60 * 60)
        if not expired:
            return
        tables = [each async for each in installs.every_table(self._db) if each[1] in expired]
        for guild_id in expired:
            for game_id in (game_id for game_id, server in tables if server == guild_id):
                if not self._surely_gone(guild_id):
                    break
                await self._rooms.edit_or_delete(game_id, lambda _: False)
            else:
                if self._surely_gone(guild_id):
                    await installs.forget(self._db, guild_id)
                    log.info("server %d: its data is deleted, as the bot was removed", guild_id)

    def _surely_gone(self, guild_id: int) -> bool:
        """While the bot is not connected, it may have been added again without hearing of it."""
        connected = self._client.is_ready() and not self.shards_down
        return connected and self._client.get_guild(guild_id) is None
