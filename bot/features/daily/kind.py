"""A try at the Daily Deal as a kind of game."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.daily import results
from bot.features.daily.days import Calendar
from bot.features.daily.deals import SEATED_LEVEL, Attempt, Deals
from bot.features.daily.queries import deals, tries
from bot.features.daily.queries.tries import Try
from bot.features.daily.screens import deal, lines_of_play
from bot.features.daily.screens.lines_of_play import Whose
from bot.model.kinds import GameKind, PanelExtras, Seal
from bot.model.parts import Screen
from bot.model.room import Person, Room, Status
from bot.play import flow, lobby
from bot.play.registry import Rooms
from bot.runtime.transaction import Transaction
from bot.storage.database import Database
from engine import records
from engine.cards import Card
from engine.views import TableView


@dataclass(eq=False)
class DailyKind(GameKind):
    db: Database
    rooms: Rooms
    calendar: Calendar
    deals: Deals

    name = "daily"
    introduced = True
    details = Attempt

    async def room_for(self, person: Person, attempt: Attempt) -> Room:
        """A room with the cards dealt, not yet saved. Saving it begins the try."""
        rules, _ = await self.deals.hand(attempt.number)
        room = lobby.private_room(self, person, rules)
        room.level, room.details = SEATED_LEVEL, attempt
        await flow.start(room)
        return room

    def title(self, room: Room) -> str:
        return "The Daily Deal"

    async def deck(self, room: Room) -> Sequence[Card]:
        return (await self.deals.hand(Attempt.of(room).number))[1]

    def seal(self, room: Room) -> Seal | None:
        number = Attempt.of(room).number
        if self.calendar.is_closed(number):
            return None
        return Seal(self.calendar.closes(number), f"/daily date:{number}")

    async def record(self, tx: Transaction, before: Room | None, room: Room) -> None:
        attempt = Attempt.of(room)
        begun = Try(attempt.number, room.host, room.id)
        if before is None:
            await (tries.begin_practice if attempt.practice else tries.begin)(tx, begun)
        ending = room.status is Status.OVER and not (before and before.status is Status.OVER)
        if ending and not attempt.practice and not self.calendar.is_closed(attempt.number):
            await tries.finish(tx, result_of(room))

    async def add_to_panel(
        self, extras: PanelExtras, room: Room, seat: int, guild_id: int | None
    ) -> None:
        db, calendar, attempt = self.db, self.calendar, Attempt.of(room)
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

    async def add_to_review(self, room: Room) -> Screen:
        return lines_of_play.overview(room, await self.lines(room))

    async def lines(self, room: Room) -> dict[Whose, TableView]:
        """How the hand ended for the player, for par, and for the day's best."""
        number = Attempt.of(room).number
        par = await asyncio.to_thread(records.loads, (await self.deals.get(number)).record)
        found = {Whose.OWN: room.game.table, Whose.PAR: par.table}
        best = await tries.best_game(self.db, number)
        for other in await self.rooms.readable([best] if best else []):
            found[Whose.BEST] = other.game.table
        return found


def result_of(room: Room) -> Try:
    outcome = room.game.table.outcome
    assert outcome
    score = outcome.scores[0]
    clean, dirty, _ = score.books
    number = Attempt.of(room).number
    return Try(number, room.host, room.id, score.total, clean, dirty, outcome.went_out)
