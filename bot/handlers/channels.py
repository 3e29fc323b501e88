"""Things that happen to a table's channel."""

import logging
from collections.abc import Collection

from bot.rooms import presence
from bot.rooms.registry import NoSuchGame
from bot.services import Services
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
