"""Tells each person their Skill when a hand ends, and carries their chart over to a new judge."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.skill.rerating import Rerating
from bot.features.skill.verdicts import Verdicts


def setup(services: Services) -> list[Feature]:
    ratings, tasks = services.ratings, services.tasks
    return [Verdicts(ratings, Rerating(services.db, services.rooms, ratings, tasks), tasks)]
