"""Learn to play: a prepared deal, a gentle opponent, and a guide to each move."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.lesson.handlers import LESSON, Lesson


def setup(services: Services) -> list[Feature]:
    services.rooms.add_kind(LESSON)
    return [Lesson(services.db, services.rooms)]
