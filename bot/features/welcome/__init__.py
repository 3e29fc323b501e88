"""Where people begin: the welcome that a server gets once, and /help."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.welcome.greeting import Greeting
from bot.features.welcome.help import Help


def setup(services: Services) -> list[Feature]:
    return [Greeting(services.db, services.servers, services.sender, services.tasks), Help()]
