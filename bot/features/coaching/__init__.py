"""The expert as a teacher: Hint and Review, and the Export of a finished game."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.coaching.coach import Coach
from bot.features.coaching.hints import Hints
from bot.features.coaching.reviews import Reviews


def setup(services: Services) -> list[Feature]:
    return [Hints(services.preferences), Reviews(services.rooms, services.sender, Coach())]
