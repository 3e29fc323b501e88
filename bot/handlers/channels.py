"""Things that happen to a table's channel."""

from collections.abc import Collection

from bot.rooms import presence
from bot.services import Services


async def messages_deleted(services: Services, channel_id: int, ids: Collection[int]) -> None:
    room = await services.rooms.table_in(channel_id)
    if room and room.table and room.table.message_id in ids:
        services.publisher.table_was_deleted(room.id)
        await services.publisher.publish(room.id)


async def channel_deleted(services: Services, channel_id: int) -> None:
    if found := await services.rooms.table_in(channel_id):
        async with services.rooms.edit(found.id) as room:
            presence.lose_channel(room)
        await services.publisher.publish(room.id)
