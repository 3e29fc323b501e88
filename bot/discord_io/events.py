"""Things that happen to a table's channel."""

import logging
from collections.abc import Collection

import discord

from bot.discord_io import access
from bot.play import presence
from bot.play.registry import NoSuchGame
from bot.discord_io.services import Services
from bot.storage import games
from bot.storage.database import StorageError

log = logging.getLogger(__name__)


async def messages_deleted(services: Services, channel_id: int, ids: Collection[int]) -> None:
    room = await services.rooms.table_in(channel_id)
    if room and room.table and room.table.message_id and room.table.message_id in ids:
        services.publisher.table_was_deleted(room.id, room.table.message_id)
        await services.publisher.publish(room.id)


async def channel_deleted(services: Services, channel_id: int) -> None:
    if game_id := await games.table_in(services.db, channel_id):
        await _shelve(services, game_id, "its channel is gone", channel_id)


async def server_left(services: Services, guild_id: int) -> None:
    for game_id in await games.tables_of_server(services.db, guild_id):
        await _shelve(services, game_id, "I was removed from the server")


async def access_changed(services: Services, client: discord.Client, guild_id: int | None) -> None:
    """Tables catch up without waiting for a click, which may need a ping to prompt it."""
    for game_id in await games.hindered_tables(services.db, guild_id):
        await _review_access(services, client, game_id)
    await services.midnight.access_changed(guild_id)


async def thread_opened(services: Services, client: discord.Client, thread_id: int) -> None:
    room = await services.rooms.table_in(thread_id)
    if room and room.shut_out:
        await _review_access(services, client, room.id)


async def _review_access(services: Services, client: discord.Client, game_id: int) -> None:
    try:
        async with services.rooms.edit(game_id) as room:
            channel = client.get_channel(room.channel_id or 0)
            if room.open and (granted := access.granted_in(channel)) is not None:
                room.shut_out, room.refused_at = access.lacking(granted, channel), None
                room.no_pictures = not access.allows_files(granted)
        await services.publisher.publish(game_id)
    except (NoSuchGame, StorageError) as error:
        log.warning("game %d will notice its permissions at the next click: %s", game_id, error)


async def _shelve(
    services: Services, game_id: int, because: str, if_still_in: int | None = None
) -> None:
    try:
        async with services.rooms.edit(game_id) as room:
            if if_still_in in (None, room.channel_id):
                presence.lose_channel(room, because)
        await services.publisher.publish(game_id)
    except (NoSuchGame, StorageError) as error:
        # Left alone it falls idle, and /play offers an idle table to its players too.
        log.warning("game %d was not shelved: %s", game_id, error)
