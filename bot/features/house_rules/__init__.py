"""House rules: the editor, and the rule sets that servers save."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.house_rules.editor import Editor


def setup(services: Services) -> list[Feature]:
    return [Editor(services.db, services.rooms)]
