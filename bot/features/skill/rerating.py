"""Rates the hands on each person's chart again, where another judge rated them."""

import logging
from dataclasses import dataclass

from bot.play.ratings import Ratings, judged
from bot.play.registry import Rooms
from bot.runtime import workers
from bot.runtime.tasks import Tasks
from bot.storage import games, ratings
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)

_JOB = "rating charts again"
_RETRY_AFTER = 4 * 60 * 60


@dataclass
class Rerating:
    """Each hand keeps its old rating until the new one is stored, so a restart loses nothing."""

    db: Database
    rooms: Rooms
    ratings: Ratings
    tasks: Tasks

    async def run(self) -> None:
        user_id: int | None = -1
        try:
            while user_id is not None and not self.tasks.closing:
                await self._chart(user_id)
                user_id = await ratings.person_after(self.db, user_id)
        except StorageError as error:
            log.warning("Charts will be rated again later: %s", error)
            self.tasks.later(_JOB, _RETRY_AFTER, self.run)

    async def _chart(self, user_id: int) -> None:
        """A hand that loses its Skill lets an older one onto the chart, so this looks again."""
        tried: set[tuple[int, int]] = set()
        while not self.tasks.closing:
            chart = reversed(await ratings.charted(self.db, user_id))
            stale = ((each.game_id, each.hand) for each in chart if each.is_stale)
            if not (key := next((key for key in stale if key not in tried), None)):
                return
            tried.add(key)
            try:
                await self._hand(*key, user_id)
            except games.UnreadableGame as error:
                log.warning("game %d keeps its old ratings: %s", key[0], error)
            except (workers.Stuck, OSError, MemoryError) as error:
                log.warning("game %d: a hand will be rated again later: %r", key[0], error)
                self.tasks.later(_JOB, _RETRY_AFTER, self.run)

    async def _hand(self, game_id: int, hand: int, user_id: int) -> None:
        # Loading through `Rooms` would push the games being played out of its cache.
        room = await games.load(self.db, self.rooms.kinds, game_id)
        seat = room.seat_of(user_id) if room and hand < len(room.game.finished) else None
        if room is None or seat is None or not room.own_moves(hand, seat):
            return  # Which moves were theirs was forgotten when they gave up the seat.
        await self.ratings.idle()
        if rating := (await judged(room, hand, [seat])).get(user_id):
            async with self.db.transaction() as tx:
                ratings.put(tx, (game_id, hand, user_id), rating)
