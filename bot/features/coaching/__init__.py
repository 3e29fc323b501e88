"""The expert as a teacher: Hint, Review and Practise this, and the Export of a finished game."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.coaching.coach import Coach
from bot.features.coaching.hints import Hints
from bot.features.coaching.practice import Practice
from bot.features.coaching.reviews import Reviews


def setup(services: Services) -> list[Feature]:
    coach = Coach()
    return [
        Hints(services.preferences),
        Reviews(services.rooms, services.sender, coach),
        Practice(services.db, services.rooms, services.sender, coach),
    ]
