"""/checkup: tries in one channel each thing that the bot assumes of Discord."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.checkup.handlers import Checkup


def setup(services: Services) -> list[Feature]:
    return [Checkup(services.layouts, services.tokens)]
