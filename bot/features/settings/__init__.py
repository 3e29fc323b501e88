"""/settings: a person's own choices, and each feature's for those who manage the server."""

from bot.discord_io.feature import Feature
from bot.discord_io.services import Services
from bot.features.settings.handlers import Settings


def setup(services: Services) -> list[Feature]:
    return [Settings(services.rooms, services.preferences, services.features)]
