"""/solo: a private game against computers that follows a person to any channel."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.solo.handlers import SOLO, Solo


def setup(services: Services) -> list[Feature]:
    services.rooms.add_kind(SOLO)
    return [Solo(services.db, services.rooms)]
