"""What each kind of game adds to the one panel: headings, hints, the lesson, a day's result."""

from bot.features.coaching.coach import Coach
from bot.features.coaching.coach import standing_hint
from bot.features.daily import results
from bot.features.daily.days import Calendar
from bot.features.daily.deals import Attempt
from bot.model.room import Kind
from bot.model.room import Room
from bot.model.room import Status
from bot.features.daily.screens import deal
from bot.features.lesson import screens
from bot.features.coaching import screens
from bot.model.kinds import PanelExtras
from bot.features.daily.queries import deals
from bot.storage import people
from bot.features.daily.queries import tries
from bot.storage.database import Database


class Trimmers:
    def __init__(self, db: Database, calendar: Calendar, coach: Coach) -> None:
        self._db = db
        self._calendar = calendar
        self._coach = coach

    async def trim(self, room: Room, seat: int, guild_id: int | None) -> PanelExtras:
        """`guild_id` is the server in which the panel is being read."""
        if room.status not in (Status.PLAYING, Status.OVER):
            return PanelExtras()
        if room.kind is Kind.LESSON:
            return _guided(room, seat)
        extras = self._coached(room, seat)
        if room.kind is Kind.DAILY:
            await self._add_daily(extras, room, guild_id)
        elif await self._is_first_turn_ever(room, seat):
            extras.buttons.append(screens.LEARN)
        return extras

    def _coached(self, room: Room, seat: int) -> PanelExtras:
        extras = PanelExtras()
        if not room.game.in_play:
            extras.buttons.append(screens.review_button(room, len(room.game.logs) - 1))
            if room.status is Status.OVER and not self._coach.sealed_until(room):
                extras.buttons.append(screens.export_button(room))
        elif room.awaited == [seat] and not self._coach.hint_obstacle(room):
            extras.advice = standing_hint(room, seat)
            if extras.advice:
                extras.follow = screens.play_hint_button(room, seat)
            else:
                extras.buttons.append(screens.hint_button(room))
        return extras

    async def _is_first_turn_ever(self, room: Room, seat: int) -> bool:
        person, table = room.seats[seat].person, room.game.table
        if person is None or table.number or table.turns_played >= room.rules.players:
            return False
        return await people.is_newcomer(self._db, person.id, but=room.id)

    async def _add_daily(self, extras: PanelExtras, room: Room, guild_id: int | None) -> None:
        db, calendar, attempt = self._db, self._calendar, Attempt.of(room)
        counts = not calendar.is_closed(attempt.number)
        if room.status is Status.OVER:
            tried = await tries.get(db, attempt.number, room.host)
            extras.buttons.insert(0, deal.practice_button(attempt.number))
            counts = False
            if tried and tried.game_id == room.id and tried.score is not None:
                counts = True
                field = await results.field_of(db, tried.number, room.host, tried.score, guild_id)
                extras.finale = deal.result(calendar, await results.brag_of(db, tried), field)
            else:
                par, score = await deals.par(db, attempt.number), room.game.table.totals[0]
                assert par is not None
                extras.finale = deal.practice_result(calendar, attempt, score, par, tried)
        extras.heading = deal.heading(calendar, attempt, counts=counts)


def _guided(room: Room, seat: int) -> PanelExtras:
    view = room.game.view(seat)
    if not room.game.in_play:
        return PanelExtras(screens.heading(view), finale=screens.finale(view))
    advice = screens.advice(view, room.seats[seat].draft)
    return PanelExtras(screens.heading(view), advice, [screens.START_OVER])
