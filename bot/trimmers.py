"""What each kind of game adds to the one panel: headings, hints, the lesson, a day's result."""

from bot.coach import Coach, standing_hint
from bot.daily import results
from bot.daily.days import Calendar
from bot.daily.deals import Attempt
from bot.rooms.room import Kind, Room, Status
from bot.screens import daily, lesson, review
from bot.screens.panel import Trimmings
from bot.storage import deals, people, tries
from bot.storage.database import Database


class Trimmers:
    def __init__(self, db: Database, calendar: Calendar, coach: Coach) -> None:
        self._db = db
        self._calendar = calendar
        self._coach = coach

    async def trim(self, room: Room, seat: int, guild_id: int | None) -> Trimmings:
        """`guild_id` is the server in which the panel is being read."""
        if room.status not in (Status.PLAYING, Status.OVER):
            return Trimmings()
        if room.kind is Kind.LESSON:
            return _guided(room, seat)
        trimmings = self._coached(room, seat)
        if room.kind is Kind.DAILY:
            await self._add_daily(trimmings, room, guild_id)
        elif await self._is_first_turn_ever(room, seat):
            trimmings.buttons.append(lesson.LEARN)
        return trimmings

    def _coached(self, room: Room, seat: int) -> Trimmings:
        trimmings = Trimmings()
        if not room.game.in_play:
            trimmings.buttons.append(review.review_button(room, len(room.game.logs) - 1))
            if room.status is Status.OVER and not self._coach.sealed_until(room):
                trimmings.buttons.append(review.export_button(room))
        elif room.awaited == [seat] and not self._coach.hint_obstacle(room):
            trimmings.advice = standing_hint(room, seat)
            if trimmings.advice:
                trimmings.follow = review.play_hint_button(room, seat)
            else:
                trimmings.buttons.append(review.hint_button(room))
        return trimmings

    async def _is_first_turn_ever(self, room: Room, seat: int) -> bool:
        person, table = room.seats[seat].person, room.game.table
        if person is None or table.number or table.turns_played >= room.rules.players:
            return False
        return await people.is_newcomer(self._db, person.id, but=room.id)

    async def _add_daily(self, trimmings: Trimmings, room: Room, guild_id: int | None) -> None:
        db, calendar, attempt = self._db, self._calendar, Attempt.of(room)
        counts = not calendar.is_closed(attempt.number)
        if room.status is Status.OVER:
            tried = await tries.get(db, attempt.number, room.host)
            trimmings.buttons.insert(0, daily.practice_button(attempt.number))
            counts = False
            if tried and tried.game_id == room.id and tried.score is not None:
                counts = True
                field = await results.field_of(db, tried.number, room.host, tried.score, guild_id)
                trimmings.finale = daily.result(calendar, await results.brag_of(db, tried), field)
            else:
                par, score = await deals.par(db, attempt.number), room.game.table.totals[0]
                assert par is not None
                trimmings.finale = daily.practice_result(calendar, attempt, score, par, tried)
        trimmings.heading = daily.heading(calendar, attempt, counts=counts)


def _guided(room: Room, seat: int) -> Trimmings:
    view = room.game.view(seat)
    if not room.game.in_play:
        return Trimmings(lesson.heading(view), finale=lesson.finale(view))
    advice = lesson.advice(view, room.seats[seat].draft)
    return Trimmings(lesson.heading(view), advice, [lesson.START_OVER])
