"""The Daily Deal: its days, its cards, its results and its boards."""

from bot.discord_io.feature import Feature
from bot.discord_io.services import Services
from bot.features.daily.boards import Boards
from bot.features.daily.days import Calendar
from bot.features.daily.deals import Deals
from bot.features.daily.kind import DailyKind
from bot.features.daily.leaderboards import Leaderboards
from bot.features.daily.midnight import Midnight
from bot.features.daily.playing import Playing
from bot.features.daily.recaps import Recaps
from bot.features.daily.reminders import Reminders


def setup(services: Services) -> list[Feature]:
    db, rooms, calendar = services.db, services.rooms, Calendar(services.config.daily_timezone)
    deals, boards = Deals(db, calendar), Boards(db, calendar)
    kind = DailyKind(db, rooms, calendar, deals)
    rooms.add_kind(kind)
    midnight = Midnight(db, calendar, boards, services.sender, services.tasks, services.servers)
    return [
        Playing(db, rooms, calendar, deals, boards, kind),
        Leaderboards(db, rooms, calendar, boards, services.preferences),
        Recaps(db, calendar, midnight, services.tasks, services.servers),
        Reminders(db, rooms, calendar, deals, services.sender, services.tasks),
    ]
