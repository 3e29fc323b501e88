"""Tables: opening one, its lobby, its seats and ending it."""

from collections.abc import Coroutine
from typing import Any

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.tables.arranging import Arranging
from bot.features.tables.ending import Ending
from bot.features.tables.gathering import Gathering
from bot.features.tables.kind import TABLE
from bot.features.tables.opening import Opening
from bot.features.tables.seating import Seating
from bot.model.events import RoomChanged
from bot.play.opening import name_tables


def setup(services: Services) -> list[Feature]:
    rooms, shown, sender = services.rooms, services.shown, services.sender
    rooms.add_kind(TABLE)

    def rename_the_rest(event: RoomChanged) -> Coroutine[Any, Any, None] | None:
        room = event.room
        gone = room.shares_channel and not room.open
        return name_tables(rooms, room.channel_id) if gone and room.channel_id else None

    services.events.listen(RoomChanged, rename_the_rest)
    return [
        Opening(services.db, rooms, shown, sender, services.audiences),
        Gathering(rooms),
        Seating(rooms, shown, sender),
        Ending(),
        Arranging(shown, sender),
    ]
