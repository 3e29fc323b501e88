"""A table in a channel: opening it, its lobby, its seats and ending it."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.tables.arranging import Arranging
from bot.features.tables.ending import Ending
from bot.features.tables.gathering import Gathering
from bot.features.tables.kind import TABLE
from bot.features.tables.opening import Opening
from bot.features.tables.seating import Seating


def setup(services: Services) -> list[Feature]:
    rooms, shown, sender = services.rooms, services.shown, services.sender
    rooms.add_kind(TABLE)
    return [
        Opening(services.db, rooms, shown, sender, services.audiences),
        Gathering(),
        Seating(rooms, shown, sender),
        Ending(),
        Arranging(shown, sender),
    ]
