"""Playing a game of any kind: /hand, the panel's controls, History and Next hand."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.turns.handlers import Turns


def setup(services: Services) -> list[Feature]:
    return [Turns(services.rooms, services.shown, services.preferences, services.panels)]
