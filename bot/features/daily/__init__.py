"""The Daily Deal: its days, its cards, its results and its boards."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.daily.boards import Boards
from bot.features.daily.bulletins import Bulletins
from bot.features.daily.days import Calendar
from bot.features.daily.deals import Attempt, Deals
from bot.features.daily.kind import DailyKind
from bot.features.daily.leaderboards import Leaderboards
from bot.features.daily.midnight import Midnight
from bot.features.daily.moderation import Moderation
from bot.features.daily.pars import Pars
from bot.features.daily.playing import Playing
from bot.features.daily.posting import Posting
from bot.features.daily.recaps import Recaps
from bot.features.daily.reminders import Reminders
from bot.model.room import Room


def setup(services: Services) -> list[Feature]:
    db, rooms, calendar = services.db, services.rooms, Calendar(services.config.daily_timezone)
    tasks, ratings, servers = services.tasks, services.ratings, services.servers
    deals, boards = Deals(db, calendar, Pars(db, tasks)), Boards(db, calendar)
    kind = DailyKind(db, rooms, calendar, deals)
    rooms.add_kind(kind)
    bulletins = Bulletins(db, calendar, boards, services.sender, tasks, servers)

    def rated(room: Room) -> None:
        if room.kind is kind:
            bulletins.person_changed(room.host)

    def played(room: Room) -> None:
        if room.kind is kind:
            deals.pars.make(Attempt.of(room).number)

    rooms.watchers.append(played)
    ratings.watchers.append(rated)
    services.preferences.watchers.append(bulletins.person_changed)
    return [
        Midnight(db, calendar, deals, boards, bulletins, ratings, tasks, servers),
        Playing(db, rooms, calendar, deals, bulletins, kind),
        Posting(db, rooms, boards, ratings, services.sender),
        Leaderboards(db, rooms, calendar, boards, services.preferences),
        Reminders(db, rooms, calendar, deals, services.sender, tasks),
        Recaps(db, bulletins, servers),
        Moderation(db, calendar, boards, bulletins),
    ]
