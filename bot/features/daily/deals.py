"""Makes each day's cards and par."""

import asyncio
import hmac
import json
import secrets
from dataclasses import dataclass
from functools import reduce

from bot.features.daily import bookmark
from bot.features.daily.days import Calendar, date_of
from bot.features.daily.queries import deals
from bot.features.daily.queries.deals import StoredDeal
from bot.model.kinds import Details
from bot.play import flow
from bot.runtime.pool import Pool
from bot.storage import meta
from bot.storage.database import Database
from engine import records
from engine.cards import Card, parse_card
from engine.game import Game
from engine.players import CHOOSERS
from engine.rules import Rules
from engine.shuffle import shuffled_deck


@dataclass(frozen=True)
class Attempt(Details):
    """What a Daily Deal's room is a game of."""

    number: int
    practice: bool = False


SEATED_LEVEL = "normal"
"""Its play is pinned by a test: a change would alter a day's deal under its players."""
PAR_LEVEL = "expert"

_SECRET = "daily secret"


class Deals:
    def __init__(self, db: Database, calendar: Calendar) -> None:
        self._db = db
        self._calendar = calendar
        self._secret = b""
        self._making: Pool[int, asyncio.Lock] = Pool(asyncio.Lock, 0)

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

    async def hand(self, number: int) -> tuple[Rules, list[Card]]:
        record = json.loads((await self.get(number)).record)
        deck = [parse_card(word) for word in record["hands"][0]["deck"].split()]
        return Rules.from_dict(record["rules"]), deck

    def mark(self, number: int, user_id: int) -> str:
        """Stands for a person's try once they have erased it, without naming them."""
        return self._keyed(f"spent {number} {user_id}").hex()

    async def _make(self, number: int) -> StoredDeal:
        rules = Rules.of("standard", minimums=[50])
        game = Game(rules).deal(shuffled_deck(rules, self._keyed(f"deck {date_of(number)}")))
        levels = dict.fromkeys(range(rules.players), SEATED_LEVEL) | {0: PAR_LEVEL}
        seats = {seat: CHOOSERS[level] for seat, level in levels.items()}
        game = reduce(Game.play, await flow.think(game.logs[0].deal, seats), game)
        return StoredDeal(number, game.scores[0][0], PAR_LEVEL, records.dumps(game))

    def _keyed(self, text: str) -> bytes:
        assert self._secret
        return hmac.digest(self._secret, text.encode(), "sha256")
