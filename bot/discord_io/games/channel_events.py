"""Things that happen to a table's channel or server."""

import logging
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from functools import partial

import discord

from bot.discord_io.games.messages import Messages
from bot.discord_io.games.publisher import Publisher
from bot.discord_io.games.shown_games import ShownGame, ShownGames
from bot.discord_io.games.tables import Tables
from bot.discord_io.wire import permissions
from bot.model.room import Room
from bot.play.registry import NoSuchGame, Rooms
from bot.storage import games
from bot.storage import messages as stored_messages
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)


@dataclass
class ChannelEvents:
    client: discord.Client
    db: Database
    rooms: Rooms
    shown: ShownGames
    tables: Tables
    publisher: Publisher

    async def started(self) -> None:
        """Post what was saved but never shown."""
        for game_id in await stored_messages.owed(self.db):
            await self.publisher.catch_up(game_id)

    async def messages_deleted(self, channel_id: int, ids: Collection[int]) -> None:
        for room in await self.rooms.tables_in(channel_id):
            table = (await self.shown.messages_of(room)).table
            if table and table.message_id in ids:
                await self.publisher.table_was_deleted(room.id, table)

    async def channel_deleted(self, channel_id: int) -> None:
        for game_id in await games.tables_in(self.db, channel_id):
            await self._shelve(game_id, partial(self.tables.lose_channel, channel_id=channel_id))

    async def server_left(self, guild_id: int) -> None:
        for game_id in await games.tables_of_server(self.db, guild_id):
            await self._shelve(game_id, self.tables.lose_server)

    async def access_changed(self, guild_id: int | None) -> None:
        """Tables catch up without waiting for a click, which may need a ping to prompt it."""
        for room in await self.rooms.readable(await stored_messages.hindered(self.db, guild_id)):
            await self._review_access(room)

    async def thread_opened(self, thread_id: int) -> None:
        for room in await self.rooms.tables_in(thread_id):
            if (await self.shown.messages_of(room)).shut_out:
                await self._review_access(room)

    async def _review_access(self, room: Room) -> None:
        def review(messages: Messages) -> None:
            channel = self.client.get_channel(room.channel_id or 0)
            if room.open and (granted := permissions.granted_in(channel)) is not None:
                messages.shut_out, messages.refused_at = permissions.lacking(granted, channel), None
                messages.no_pictures = not permissions.allows_files(granted)

        try:
            await (await self.shown.get(room.id)).change(review, room.channel_id)
            await self.publisher.catch_up(room.id)
        except StorageError as error:
            log.warning("game %d will notice its permissions at the next click: %s", room.id, error)

    async def _shelve(self, game_id: int, lose: Callable[[ShownGame], Awaitable[None]]) -> None:
        try:
            await lose(await self.shown.get(game_id))
        except (NoSuchGame, StorageError) as error:
            # Left alone it falls idle, and /play offers an idle table to its players too.
            log.warning("game %d was not shelved: %s", game_id, error)
