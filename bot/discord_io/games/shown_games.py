"""Each game as it was last committed, with the record of its messages."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from pydantic import ValidationError

from bot.discord_io.games.messages import Messages
from bot.discord_io.games.scene import scene_of
from bot.model.events import GameDeleted
from bot.model.room import Room
from bot.play.registry import LIVE_ROOMS, NoSuchGame, Rooms
from bot.runtime.events import Events
from bot.runtime.keyed_cache import KeyedCache
from bot.runtime.transaction import Transaction
from bot.storage import messages as stored_messages
from bot.storage.database import Database

log = logging.getLogger(__name__)

_KEPT_UNUSED = 5 * 60

Change = Callable[[Messages], object]
_Write = Callable[[Transaction], None] | None


@dataclass(frozen=True)
class MessagesChanged:
    """The record of a game's messages was committed without its room."""

    game: "ShownGame"


class ShownGame:
    """Whoever holds one always reads the latest commit from it, and must not change that."""

    def __init__(self, db: Database, events: Events) -> None:
        self.messages = Messages()
        self._db, self._events = db, events
        self._room: Room | None = None
        self._lock = asyncio.Lock()
        self._stored: stored_messages.Stored | None = None
        self._scene: object = None

    @property
    def room(self) -> Room:
        if self._room is None:
            raise NoSuchGame("That game is no longer here. Start one with `/play` or `/solo`.")
        return self._room

    @property
    def scene(self) -> object:
        self._scene = self._scene or scene_of(self.room, self.messages)
        return self._scene

    async def change(self, change: Change, if_still_in: int | None = None) -> bool:
        """This neither waits for the game nor rewrites it. False if it has left that channel."""
        async with self._lock:
            if if_still_in not in (None, self.room.channel_id):
                return False
            async with self._changing(self.room, change) as write:
                if write:
                    async with self._db.transaction() as tx:
                        write(tx)
        if write:
            self._events.publish(MessagesChanged(self))
        return True

    @asynccontextmanager
    async def beside(self, room: Room, change: Change | None = None) -> AsyncIterator[_Write]:
        """A room's companion: `change` is written with the room, or not at all."""
        async with self._lock:
            async with self._changing(room, change) as write:
                yield write
            self._room = room

    @asynccontextmanager
    async def _changing(self, room: Room, change: Change | None) -> AsyncIterator[_Write]:
        before, messages = await self._load(room), self.messages.model_copy(deep=True)
        if change:
            change(messages)
        messages.forget_strangers(room)
        messages.fit_to_place(room, self.messages.table)
        hindered = room.open and (messages.shut_out or messages.no_pictures)
        after = stored_messages.Stored(
            messages.owes_a_post(room),
            room.guild_id if hindered else None,
            messages.model_dump_json(exclude_defaults=True),
        )
        yield None if after == before else lambda tx: stored_messages.save(tx, room.id, after)
        self._stored = after
        self.messages, self._scene = messages, None

    async def _load(self, room: Room) -> stored_messages.Stored:
        if self._stored is None:
            stored = await stored_messages.load(self._db, room.id)
            try:
                self.messages = Messages.model_validate_json(stored.state)
            except ValidationError:
                log.warning("game %d: the record of its messages is damaged", room.id)
                self.messages = Messages(sheets_posted=len(room.game.finished))
            self._stored = stored
        return self._stored


class ShownGames:
    def __init__(self, db: Database, rooms: Rooms, events: Events) -> None:
        self._rooms = rooms
        self._games = KeyedCache[int, ShownGame](
            partial(ShownGame, db, events), LIVE_ROOMS, _KEPT_UNUSED
        )
        rooms.companion = self.beside
        events.listen(GameDeleted, self._forget)

    def __getitem__(self, game_id: int) -> ShownGame:
        """For a game that has just been committed, or is about to be. Otherwise use `get`."""
        return self._games[game_id]

    async def get(self, game_id: int) -> ShownGame:
        game = self._games[game_id]
        room = await self._rooms.get(game_id)
        game._room = game._room or room
        if game._stored is None:
            async with game._lock:
                await game._load(room)
        return game

    async def messages_of(self, room: Room) -> Messages:
        return (await self.get(room.id)).messages

    def beside(
        self, room: Room, change: Change | None = None
    ) -> AbstractAsyncContextManager[_Write]:
        return self._games[room.id].beside(room, change)

    def _forget(self, event: GameDeleted) -> None:
        self._games[event.game_id]._room = None
