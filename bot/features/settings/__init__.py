"""/settings: a person's own choices, and each feature's for those who manage the server."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.settings.handlers import Settings
from bot.features.settings.reach import Reach


def setup(services: Services) -> list[Feature]:
    rooms, preferences = services.rooms, services.preferences
    return [
        Settings(rooms, preferences, services.features),
        Reach(rooms, preferences, services.sender),
    ]
