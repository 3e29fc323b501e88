"""Tells each person their Skill when a hand ends."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.skill.verdicts import Verdicts


def setup(services: Services) -> list[Feature]:
    return [Verdicts(services.ratings, services.tasks)]
