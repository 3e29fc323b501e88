"""Makes each day's cards and par, and records the tries at them."""

import asyncio
import hmac
import json
import secrets
from dataclasses import dataclass
from functools import reduce

from bot.features.daily import bookmark
from bot.features.daily.days import Calendar
from bot.features.daily.days import date_of
from bot.runtime.pool import Pool
from bot.play import computers
from bot.play import lobby
from bot.play import flow
from bot.play.registry import Rooms
from bot.model.room import Kind
from bot.model.room import Person
from bot.model.room import Room
from bot.model.room import Status
from bot.features.daily.queries import deals
from bot.storage import meta
from bot.features.daily.queries import tries
from bot.storage.database import Database
from bot.runtime.transaction import Transaction
from bot.features.daily.queries.deals import StoredDeal
from bot.features.daily.queries.tries import Try
from engine import records
from engine.cards import parse_card
from engine.game import Game
from engine.rules import Rules
from engine.shuffle import shuffled_deck

SEATED_LEVEL = "normal"
"""Its play is pinned by a test: a change would alter a day's deal under its players."""
PAR_LEVEL = computers.EXPERT

_SECRET = "daily secret"


@dataclass(frozen=True)
class Attempt:
    """What a Daily Deal's room is a game of. It is stored as the room's tag."""

    number: int
    practice: bool = False

    @classmethod
    def of(cls, room: Room) -> "Attempt":
        number, _, practice = room.tag.partition(" ")
        return cls(int(number), bool(practice))

    def __str__(self) -> str:
        return f"{self.number} practice" if self.practice else str(self.number)


class Deals:
    def __init__(self, db: Database, rooms: Rooms, calendar: Calendar) -> None:
        self._db = db
        self._calendar = calendar
        self._secret = b""
        self._making: Pool[int, asyncio.Lock] = Pool(asyncio.Lock, 0)
        rooms.recorders.append(self._record)

    async def open(self) -> None:
        """The secret is made on first start. Without it no deck can be worked out."""
        secret = await meta.get(self._db, _SECRET)
        if secret is None:
            secret = secrets.token_hex(32)
            await meta.put(self._db, _SECRET, secret)
        self._secret = bytes.fromhex(secret)
        await bookmark.load(self._db, self._calendar)

    async def get(self, number: int) -> StoredDeal:
        async with self._making[number]:
            deal = await deals.get(self._db, number)
            if deal is None:
                await bookmark.store(self._db, self._calendar)
                deal = await self._make(number)
                await deals.add(self._db, deal)
            return deal

    async def room_for(self, person: Person, attempt: Attempt) -> Room:
        """A room with the cards dealt, not yet saved. Saving it begins the try."""
        record = json.loads((await self.get(attempt.number)).record)
        room = Room(kind=Kind.DAILY, host=person.id, level=SEATED_LEVEL, tag=str(attempt))
        lobby.seat_host(room, person, Rules.from_dict(record["rules"]))
        await flow.start(room, [parse_card(word) for word in record["hands"][0]["deck"].split()])
        return room

    def mark(self, number: int, user_id: int) -> str:
        """Stands for a person's try once they have erased it, without naming them."""
        return self._keyed(f"spent {number} {user_id}").hex()

    async def _make(self, number: int) -> StoredDeal:
        rules = Rules.of("standard", minimums=[50])
        game = Game(rules).deal(shuffled_deck(rules, self._keyed(f"deck {date_of(number)}")))
        levels = dict.fromkeys(range(rules.players), SEATED_LEVEL) | {0: PAR_LEVEL}
        game = reduce(Game.play, await flow.think(game.logs[0].deal, levels), game)
        return StoredDeal(number, game.scores[0][0], PAR_LEVEL, records.dumps(game))

    def _keyed(self, text: str) -> bytes:
        assert self._secret
        return hmac.digest(self._secret, text.encode(), "sha256")

    async def _record(self, tx: Transaction, before: Room | None, room: Room) -> None:
        """Runs in the transaction that saves the move, so a result is stored exactly once."""
        if room.kind is not Kind.DAILY:
            return
        attempt = Attempt.of(room)
        begun = Try(attempt.number, room.host, room.id)
        if before is None:
            await (tries.begin_practice if attempt.practice else tries.begin)(tx, begun)
        ending = room.status is Status.OVER and not (before and before.status is Status.OVER)
        if ending and not attempt.practice and not self._calendar.is_closed(attempt.number):
            await tries.finish(tx, result_of(room))


def result_of(room: Room) -> Try:
    outcome = room.game.table.outcome
    assert outcome
    score = outcome.scores[0]
    clean, dirty, _ = score.books
    number = Attempt.of(room).number
    return Try(number, room.host, room.id, score.total, clean, dirty, outcome.went_out)
