"""/scorepad: keeping score of a game played with real cards."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.scorepad.finishing import Finishing
from bot.features.scorepad.pads import Pads
from bot.features.scorepad.scoring import Scoring
from bot.features.scorepad.setting_up import SettingUp


def setup(services: Services) -> list[Feature]:
    pads = Pads(services.db, services.sender, services.tasks, services.audiences)
    return [SettingUp(services.db, pads), Scoring(services.db, pads), Finishing(services.db, pads)]
