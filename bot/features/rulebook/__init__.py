"""/rules: the rules in force, by topic."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.rulebook.handlers import Rulebook


def setup(services: Services) -> list[Feature]:
    return [Rulebook(services.db, services.rooms, services.shown)]
