"""Enters the tables that were finished before the database had a record book.

A migration cannot do it: their scores come from replaying them, which takes the engine.
"""

import logging
from collections.abc import Mapping
from dataclasses import dataclass

from bot.discord_io.incoming.feature import Feature
from bot.features.record_book import queries
from bot.model.kinds import GameKind
from bot.model.result import Result
from bot.model.room import Room
from bot.runtime.tasks import Tasks
from bot.storage import games, meta, record_book
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)

_DONE = "record book caught up"
_DISCORD_EPOCH = 1_420_070_400


@dataclass
class CatchingUp(Feature):
    db: Database
    kinds: Mapping[str, GameKind]
    tasks: Tasks

    async def start(self) -> None:
        if not await meta.get(self.db, _DONE):
            self.tasks.start(self._enter_all(), "filling the record book")

    async def _enter_all(self) -> None:
        game_id = -1
        try:
            while some := await queries.unbooked(self.db, game_id):
                for game_id in some:
                    if self.tasks.closing:
                        return
                    await self._enter(game_id)
            await meta.put(self.db, _DONE, "yes")
        except StorageError as error:
            log.warning("Older games will enter the record book at the next start: %s", error)

    async def _enter(self, game_id: int) -> None:
        try:
            room = await games.load(self.db, self.kinds, game_id)
        except games.UnreadableGame as error:
            log.warning("game %d is left out of the record book: %s", game_id, error)
            return
        if not (room and room.guild_id and room.game.over):
            return
        result = Result.of(room, await self._ended(room))
        async with self.db.transaction() as tx:
            # Whoever has erased their data since the game was read must not come back with it.
            members = await queries.members_at(tx, game_id)
            erased = {seat.person.id for seat in room.seats if seat.person} - members
            if members:
                record_book.save(tx, result.without(erased))
            if not erased:
                games.save_places(tx, room)

    async def _ended(self, room: Room) -> float:
        """A room's own clock stood still whenever the bot was down, so it is the last resort."""
        rated, message_id = await queries.traces_of_end(self.db, room.id, room.game.table.number)
        posted = (message_id >> 22) / 1000 + _DISCORD_EPOCH if isinstance(message_id, int) else 0
        return rated or max(posted, room.active_at)
