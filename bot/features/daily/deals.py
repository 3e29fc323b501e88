"""Makes each day's cards."""

import asyncio
import json
from dataclasses import dataclass

from bot.features.daily import bookmark
from bot.features.daily.days import Calendar, date_of
from bot.features.daily.pars import Pars
from bot.features.daily.queries import deals
from bot.model.duplicate import Secret
from bot.model.kinds import Details
from bot.runtime.keyed_cache import KeyedCache
from bot.storage import meta
from bot.storage.database import Database
from engine import records
from engine.cards import Card, parse_card
from engine.game import Game
from engine.rules import Rules


@dataclass(frozen=True)
class Attempt(Details):
    """What a Daily Deal's room is a game of."""

    number: int
    practice: bool = False


_SECRET = "daily secret"


class Deals:
    def __init__(self, db: Database, calendar: Calendar, pars: Pars) -> None:
        self.pars = pars
        self._db = db
        self._calendar = calendar
        self._secret = Secret("")
        self._making: KeyedCache[int, asyncio.Lock] = KeyedCache(asyncio.Lock, 0)

    async def open(self) -> None:
        """The secret is made on first start. Without it no deck can be worked out."""
        secret = await meta.get(self._db, _SECRET)
        if secret is None:
            secret = Secret.fresh().hex
            await meta.put(self._db, _SECRET, secret)
        self._secret = Secret(secret)
        await bookmark.load(self._db, self._calendar)

    async def get(self, number: int) -> str:
        """Its record."""
        async with self._making[number]:
            record = await deals.record(self._db, number)
            if record is None:
                await bookmark.store(self._db, self._calendar)
                rules = Rules.of("standard", minimums=[50])
                deck = self._secret.deck(rules, date_of(number))
                record = records.dumps(Game(rules).deal(deck))
                await deals.add(self._db, number, record)
                self.pars.make(number)
            return record

    async def hand(self, number: int) -> tuple[Rules, list[Card]]:
        record = json.loads(await self.get(number))
        deck = [parse_card(word) for word in record["hands"][0]["deck"].split()]
        return Rules.from_dict(record["rules"]), deck

    def mark(self, number: int, user_id: int) -> str:
        """Stands for a person's try once they have erased it, without naming them."""
        return self._secret.mark(f"spent {number} {user_id}")

    def reminded_mark(self, number: int, user_id: int) -> str:
        """Stands in the same way for a reminder that was sent."""
        return self._secret.mark(f"reminded {number} {user_id}")
