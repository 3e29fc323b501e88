"""Which of Discord's messages show each game. The game itself knows nothing of them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, field

from pydantic import BaseModel, ValidationError

from bot.discord_io.wire.posted import Posted
from bot.model.room import Room, Status
from bot.play.registry import LIVE_ROOMS, Rooms
from bot.runtime.pool import Pool
from bot.runtime.transaction import Transaction
from bot.storage import messages as stored_messages
from bot.storage.database import Database

log = logging.getLogger(__name__)

_KEPT_UNUSED = 5 * 60


class Ping(BaseModel):
    posted: Posted
    user_id: int
    cue: str
    """What it is for. Once the room has another cue, it is to be taken down."""
    direct: bool = False
    bounced: bool = False
    """It says that their DMs are closed."""
    warning: bool = False
    """It is the reminder before a computer takes over."""
    deadline: int = 0
    """The one it shows."""


class Messages(BaseModel):
    """This is the stored shape, so a new field needs a default."""

    table: Posted | None = None
    table_posted_at: tuple[int, int] = (-1, 0)
    """The hand and turn at which the table was last brought down past the chat."""
    sheets_posted: int = 0
    panels: dict[int, Posted] = {}
    """By user id."""
    askers: dict[int, Posted] = {}
    """By user id, the private message that waits for the answer to a request for a seat."""
    pings: list[Ping] = []
    shut_out: list[str] = []
    """What the bot lacks to show the table in its channel at all."""
    no_pictures: bool = False
    """The bot may not attach files there."""
    refused_at: str | None = None
    """The cue at which Discord last refused the bot, whatever its permissions seemed to be."""

    def working_copy(self) -> "Messages":
        changeable = {
            "panels": dict(self.panels),
            "askers": dict(self.askers),
            "pings": [ping.model_copy() for ping in self.pings],
            "shut_out": list(self.shut_out),
        }
        return self.model_copy(update=changeable)

    def owes_a_post(self, room: Room) -> bool:
        """Whether the channel is still to be sent a score sheet, or the table itself."""
        if not room.kind.shared or not (room.open or room.status is Status.OVER):
            return False
        return self.table is None or self.sheets_posted < len(room.game.finished)

    def lose_channel(self) -> None:
        self.table, self.shut_out = None, ["the channel"]
        self.pings = [ping for ping in self.pings if ping.direct]

    def start_afresh(self) -> None:
        """For a game that is resumed. Its pings are left to be taken down."""
        self.table, self.panels, self.askers = None, {}, {}
        self.shut_out, self.refused_at = [], None
        for ping in self.pings:
            ping.cue = ""

    def forget_strangers(self, room: Room) -> None:
        """Someone who has no seat any more may have erased their data."""
        self.panels = {who: at for who, at in self.panels.items() if room.seat_of(who) is not None}
        for ping in self.pings:
            if room.seat_of(ping.user_id) is None:
                ping.user_id = 0


Change = Callable[[Messages], object]


@dataclass(eq=False)
class _Record:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    stored: stored_messages.Stored | None = None
    messages: Messages = field(default_factory=Messages)
    room: Room | None = None
    """As last committed."""


class MessageRecords:
    """What `of` returns has been committed, and must not be changed."""

    def __init__(self, db: Database, rooms: Rooms) -> None:
        self._db = db
        self._records: Pool[int, _Record] = Pool(_Record, LIVE_ROOMS, _KEPT_UNUSED)
        self.watchers: list[Callable[[Room, Messages], None]] = []
        """Called after each commit of a room or of its messages."""
        rooms.companion = self.beside

    async def of(self, room: Room) -> Messages:
        record = self._records[room.id]
        if record.stored is None:
            async with record.lock:
                await self._load(record, room)
        return record.messages

    async def change(self, room: Room, change: Change, if_still_in: int | None = None) -> bool:
        """This neither waits for the game nor rewrites it. False if it has left that channel."""
        record = self._records[room.id]

        def is_there() -> bool:
            return if_still_in in (None, (record.room or room).channel_id)

        async with self._changing(room, lambda m: is_there() and change(m), latest=False) as write:
            if write:
                async with self._db.transaction() as tx:
                    write(tx)
            return is_there()

    def beside(
        self, room: Room, change: Change | None = None
    ) -> AbstractAsyncContextManager[Callable[[Transaction], None] | None]:
        """A room's companion: `change` is written with the room, or not at all."""
        return self._changing(room, change, latest=True)

    @asynccontextmanager
    async def _changing(
        self, room: Room, change: Change | None, *, latest: bool
    ) -> AsyncIterator[Callable[[Transaction], None] | None]:
        record = self._records[room.id]
        async with record.lock:
            before = await self._load(record, room)
            room = room if latest else record.room or room
            messages = record.messages.working_copy()
            if change:
                change(messages)
            messages.forget_strangers(room)
            hindered = room.open and (messages.shut_out or messages.no_pictures)
            # Until the room's first commit, what was loaded may be damaged or in an older shape.
            as_stored = record.room is not None and messages == record.messages
            after = stored_messages.Stored(
                messages.owes_a_post(room),
                room.guild_id if hindered else None,
                before.state if as_stored else messages.model_dump_json(exclude_defaults=True),
            )
            yield None if after == before else lambda tx: stored_messages.save(tx, room.id, after)
            record.stored, record.messages = after, messages
            if latest:
                record.room = room
        if latest or after != before:
            for watch in self.watchers:
                watch(room, messages)

    async def _load(self, record: _Record, room: Room) -> stored_messages.Stored:
        if record.stored is None:
            stored = await stored_messages.load(self._db, room.id)
            try:
                record.messages = Messages.model_validate_json(stored.state)
            except ValidationError:
                log.warning("game %d: the record of its messages is damaged", room.id)
                record.messages = Messages(sheets_posted=len(room.game.finished))
            record.stored = stored
        return record.stored
