"""/daily: starting, resuming and practising a day's deal, and looking back at it."""

from dataclasses import dataclass

from bot.discord_io.incoming.feature import Argument, Command, Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.features.daily import dates, results
from bot.features.daily.controls import DailyDo
from bot.features.daily.days import Calendar
from bot.features.daily.deals import Attempt, Deals
from bot.features.daily.kind import DailyKind, is_counted
from bot.features.daily.queries import boards, deals, erasing, reminders, tries
from bot.features.daily.recap.bulletins import Bulletins
from bot.features.daily.screens import deal
from bot.features.daily.screens.reminders import REMIND_ME
from bot.model.room import Room, Status
from bot.play.opening import open_private_game
from bot.play.registry import Rooms
from bot.runtime.errors import Refusal
from bot.runtime.transaction import Transaction
from bot.storage import people
from bot.storage.database import Database
from bot.ui.controls import LESSON_OFFER, Do

_DATE = Argument("A past deal to practice: yesterday, 24 Dec, 2026-12-24 or its number")


@dataclass
class Playing(Feature):
    db: Database
    rooms: Rooms
    calendar: Calendar
    deals: Deals
    bulletins: Bulletins
    kind: DailyKind

    @Command("daily", "Play the Daily Deal: one hand, the same for all", {"date": _DATE})
    async def open_day(self, request: Request, date: str | None = None) -> None:
        today = self.calendar.today()
        await self._open(
            request, dates.deal_number(date, today) if date and date.strip() else today
        )

    @OnClick(Do.DAILY)
    async def open_today(self, request: Request) -> None:
        await self._open(request, self.calendar.today())

    @OnClick(DailyDo.DAILY_START)
    async def begin(self, request: Request) -> None:
        """The button says "today’s deal", and means the day on which it is pressed."""
        user_id = request.person.id
        async with self.rooms.person_locks[user_id]:
            number = self.calendar.today()
            if await self._has_first_try(request, number):
                await self._deal(request, Attempt(number))
        await self._open(request, number)

    @OnClick(DailyDo.PRACTICE)
    async def practice(self, request: Request, number: int) -> None:
        """While the counted try is still to come or under way, this leads there instead."""
        dates.deal_number(str(number), self.calendar.today())
        async with self.rooms.person_locks[request.person.id]:
            room = None
            if not await self._has_first_try(request, number):
                room = await self._open_try(request, number)
                room = room or await self.kind.last_practice(number, request.person.id)
                if not (room and room.open):
                    room = await self._deal(request, Attempt(number, practice=True))
        await (request.show_panel(room.id) if room else self._open(request, number))

    @OnClick(DailyDo.MORE)
    async def more(self, request: Request, number: int, game_id: int = 0) -> None:
        """With no `game_id`, it is about their counted try."""
        db, user_id = self.db, request.person.id
        tried = await tries.get(db, number, user_id)
        rooms = await self.rooms.readable([game_id or (tried.game_id if tried else 0)])
        room = next((each for each in rooms if each.kind is self.kind), None)
        if not room or room.host != user_id or room.status is not Status.OVER:
            raise Refusal("You have no result on that deal.")
        number = Attempt.of(room).number
        scores = (await results.others_on(db, number, user_id)).values()
        others = tuple(sorted(score for score in scores if score is not None))
        streak = await results.streak_at(db, tried) if tried and is_counted(room, tried) else 0
        remind = None if await reminders.get(db, user_id) else REMIND_ME
        par = await deals.par(db, number)
        screen = deal.more(self.calendar, room, par, others if streak else (), streak, remind)
        await request.reply.show(screen)

    @OnClick(DailyDo.REVIEW_DAY)
    async def review_day(self, request: Request, number: int) -> None:
        """Someone who did not finish that deal is offered it instead."""
        dates.deal_number(str(number), self.calendar.today())
        tried = await tries.get(self.db, number, request.person.id)
        if tried and tried.score is not None:
            await request.go_to(Do.REVIEW, tried.game_id, 0)
        else:
            begun = await self._open_try(request, number)
            await request.reply.show(deal.nothing_to_review(number, begun=begun is not None))

    async def _open(self, request: Request, number: int) -> None:
        person = request.person
        db, calendar = self.db, self.calendar
        if request.place.group_id and await boards.enrol(
            db, request.place.group_id, person.id, person.name, person.username
        ):
            self.bulletins.outdated(request.place.group_id)
        if await self._has_first_try(request, number):
            offer = LESSON_OFFER if await people.is_newcomer(db, person.id) else []
            yesterday = await tries.get(db, number - 1, person.id)
            await request.reply.show(deal.start_screen(calendar, person, yesterday, offer=offer))
            # This begins on its par, if the day's round has not.
            await self.deals.get(number)
            return
        tried = await tries.get(db, number, person.id)
        rooms = await self.rooms.readable([tried.game_id] if tried else [])
        if rooms and (number == calendar.today() or rooms[0].open):
            await request.visit(rooms[0].id)
            await request.show_panel(rooms[0].id)
        else:
            last = await self.kind.last_practice(number, person.id)
            await request.reply.show(deal.practice_screen(calendar, person, number, tried, last))

    async def _deal(self, request: Request, attempt: Attempt) -> Room:
        room = await self.kind.room_for(request.person, attempt)
        await open_private_game(self.rooms, room, request.companion_for(room))
        return room

    async def _has_first_try(self, request: Request, number: int) -> bool:
        user_id = request.person.id
        return (
            number == self.calendar.today()
            and await tries.get(self.db, number, user_id) is None
            and not await tries.is_spent(self.db, number, self.deals.mark(number, user_id))
        )

    async def _open_try(self, request: Request, number: int) -> Room | None:
        tried = await tries.get(self.db, number, request.person.id)
        rooms = await self.rooms.readable([tried.game_id] if tried else [])
        return next((room for room in rooms if room.open), None)

    def erase_person(self, tx: Transaction, user_id: int) -> None:
        days = (self.calendar.today(), self.calendar.today() + 1)
        erasing.erase_person(tx, user_id, {day: self.deals.mark(day, user_id) for day in days})

    def forget_server(self, tx: Transaction, guild_id: int) -> None:
        erasing.forget_server(tx, guild_id)
