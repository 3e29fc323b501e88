"""The Daily Deal: its days, its cards, its results and its boards."""

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.incoming.services import Services
from bot.features.daily.boards import Boards
from bot.features.daily.days import Calendar
from bot.features.daily.deals import Attempt, Deals
from bot.features.daily.kind import DailyKind
from bot.features.daily.leaderboards import Leaderboards
from bot.features.daily.midnight import Midnight
from bot.features.daily.moderation import Moderation
from bot.features.daily.pars import Pars
from bot.features.daily.playing import Playing
from bot.features.daily.posting import Posting
from bot.features.daily.recap.bulletins import Bulletins
from bot.features.daily.recap.handlers import Recaps
from bot.features.daily.reminders import Reminders
from bot.model.events import GameEnded, GameOpened, HandRated, PreferencesChanged, RoomChanged


def setup(services: Services) -> list[Feature]:
    db, rooms, calendar = services.db, services.rooms, Calendar(services.config.daily_timezone)
    tasks, ratings, servers = services.tasks, services.ratings, services.servers
    deals, boards = Deals(db, calendar, Pars(db, tasks)), Boards(db, calendar)
    kind = DailyKind(db, rooms, calendar, deals)
    rooms.add_kind(kind)
    bulletins = Bulletins(db, calendar, boards, services.sender, tasks, servers)

    async def rated(event: HandRated) -> None:
        if event.room.kind is kind:
            await bulletins.person_changed(event.room.host)

    def played(event: RoomChanged) -> None:
        if event.room.kind is kind:
            deals.pars.make(Attempt.of(event.room).number)

    events = services.events
    events.store_with(GameOpened, kind.store_start)
    events.store_with(GameEnded, kind.store_result)
    events.store_with(HandRated, kind.store_skill)
    events.listen(HandRated, rated)
    events.listen(RoomChanged, played)
    events.listen(PreferencesChanged, lambda event: bulletins.person_changed(event.user_id))
    return [
        Midnight(db, calendar, deals, boards, bulletins, ratings, tasks, servers),
        Playing(db, rooms, calendar, deals, bulletins, kind),
        Posting(db, rooms, calendar, boards, ratings, services.sender),
        Leaderboards(db, rooms, calendar, boards, services.preferences),
        Reminders(db, rooms, calendar, deals, services.sender, tasks, services.preferences),
        bulletins,
        Recaps(db, bulletins, servers),
        Moderation(db, calendar, boards, bulletins),
    ]
