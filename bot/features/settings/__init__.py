"""/settings: a person's own choices, and each feature's for those who manage the server."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.settings.handlers import Settings
from bot.features.settings.own_time import OwnTime
from bot.features.settings.reach import Reach
from bot.features.settings.zone_choice import ZoneChoice


def setup(services: Services) -> list[Feature]:
    rooms, preferences = services.rooms, services.preferences
    own_time = OwnTime(rooms, preferences)
    return [
        Settings(rooms, preferences, services.features),
        Reach(rooms, preferences, services.sender, own_time),
        ZoneChoice(preferences, own_time),
    ]
