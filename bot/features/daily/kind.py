"""A try at the Daily Deal as a kind of game."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.daily import results
from bot.features.daily.days import Calendar
from bot.features.daily.deals import Attempt, Deals
from bot.features.daily.queries import tries
from bot.features.daily.queries.tries import Try
from bot.features.daily.screens import deal
from bot.model.duplicate import SEATED_LEVEL
from bot.model.events import GameEnded, GameOpened, HandRated
from bot.model.kinds import GameKind, PanelExtras, Seal
from bot.model.parts import Row
from bot.model.place import Place
from bot.model.room import Person, Room, Status
from bot.play import lobby
from bot.play.registry import Rooms
from bot.runtime.transaction import Transaction
from bot.storage.database import Database
from bot.ui.skill import skill_told
from engine.cards import RANK_OF, Card
from engine.moves import Move, Verb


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
        """A room that is not yet opened. Opening it begins the try."""
        rules, _ = await self.deals.hand(attempt.number)
        room = lobby.private_room(self, person, rules)
        room.level, room.details = SEATED_LEVEL, attempt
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

    async def store_start(self, tx: Transaction, event: GameOpened) -> None:
        if (room := event.room).kind is self:
            attempt = Attempt.of(room)
            begun = Try(attempt.number, room.host, room.id)
            await (tries.begin_practice if attempt.practice else tries.begin)(tx, begun)

    async def store_result(self, tx: Transaction, event: GameEnded) -> None:
        if (room := event.room).kind is self:
            attempt = Attempt.of(room)
            if not attempt.practice and not self.calendar.is_closed(attempt.number):
                await tries.finish(tx, result_of(room))

    def store_skill(self, tx: Transaction, event: HandRated) -> None:
        if (room := event.room).kind is self:
            rated = Try(Attempt.of(room).number, room.host, room.id, skill=event.rating.skill)
            tries.rate(tx, rated, _digest(room.game.logs[0].moves))

    async def add_to_panel(
        self, extras: PanelExtras, room: Room, seat: int, place: Place | None
    ) -> None:
        calendar, attempt = self.calendar, Attempt.of(room)
        closed = calendar.is_closed(attempt.number)
        counts = not closed
        if room.status is Status.OVER:
            tried = await tries.get(self.db, attempt.number, room.host)
            counts = is_counted(room, tried)
            if tried and counts:
                brag = await results.brag_of(self.db, tried, place, final=closed)
                told = deal.result(calendar, brag, place)
                if closed and tried.skill is not None:  # As on its board, whoever judges now.
                    extras.verdict = [skill_told(tried.skill)]
            else:
                told = deal.practice_result(calendar, attempt, tried)
            extras.finale = [deal.score_line(room.game.table.totals[0]), *extras.verdict, *told]
            led = any(isinstance(part, Row) for part in told)
            extras.buttons = deal.result_buttons(room, sealed=not closed, led=led)
            extras.verdict, extras.rare = [], []
        extras.heading = deal.heading(calendar, attempt, counts=counts)

    async def last_practice(self, number: int, user_id: int) -> Room | None:
        game_id = await tries.practice_game(self.db, number, user_id)
        return next(iter(await self.rooms.readable([game_id] if game_id else [])), None)


def is_counted(room: Room, tried: Try | None) -> bool:
    """Whether that room is the counted try, finished in time."""
    return bool(tried and tried.game_id == room.id and tried.score is not None)


def result_of(room: Room) -> Try:
    outcome = room.game.table.outcome
    assert outcome
    score = outcome.scores[0]
    clean, dirty, _ = score.books
    number = Attempt.of(room).number
    return Try(number, room.host, room.id, score.total, clean, dirty, outcome.went_out)


def _digest(moves: Sequence[Move]) -> int:
    """The same for two tries that differ only in suits, or in the order of a turn's melds."""
    turns: list[list[str]] = [[]]
    for move in (each for each in moves if each.seat == 0):
        turns[-1] += [RANK_OF[card] for each in move.placements for card in each.cards]
        turns[-1] += [move.verb] * (move.verb is Verb.TAKE)
        if move.card:
            turns[-1].append(f"discard {RANK_OF[move.card]}")
            turns.append([])
    text = repr([sorted(map(str, turn)) for turn in turns])
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=7).digest())
