"""What each message of a room is showing, and whose turn it is to write to it."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.discord_io.games.messages import Messages
from bot.discord_io.wire.reply import Reply
from bot.model.room import Room, Status
from bot.play import limits, news


@dataclass(eq=False)
class Slot:
    """One message. Writers take turns, and each draws the room as it is once its turn comes, so an
    older picture never lands on a newer one."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    shown: object = None
    """The `scene` last written."""
    content: tuple[int, bool] | None = None
    """The `fingerprint` of what a panel holds, and whether its pictures are given in words."""
    waiting: object = None
    """Its `waiting_scene`, if a panel holds only the few lines between its player's turns."""
    newest: Reply | None = None
    """The latest click still waiting to write here."""
    brought_down: str = ""
    """The cue at which a buried panel was last sent afresh."""
    to_replace: int | None = None
    """The id of a table that is to give way to a new message."""
    deleted: int | None = None
    """The id of a table that someone has deleted."""
    reserved: int = 0
    """By how many interactions that may yet answer with this message. Nothing else writes it."""
    syncing: bool = False
    outdated: bool = False
    failures: int = 0
    retrying: bool = False

    @property
    def busy(self) -> bool:
        """A write may be under way, so `shown` cannot be trusted."""
        return self.syncing or self.lock.locked()

    @asynccontextmanager
    async def turn_of(self, reply: Reply) -> AsyncIterator[bool]:
        """Wait to write. Gives True if a later click on the same message is waiting to as well."""
        self.newest = reply
        try:
            async with self.lock:
                newest = self.newest
                yield newest is not None and newest is not reply and newest.clicked == reply.clicked
        finally:
            if self.newest is reply:
                self.newest = None


@dataclass(eq=False)
class GameSlots:
    table: Slot = field(default_factory=Slot)
    panels: dict[int, Slot] = field(default_factory=lambda: defaultdict(Slot))
    """By user id."""


class Scene(NamedTuple):
    cue: str
    setting: object


def scene(room: Room, messages: Messages) -> Scene:
    """Changes when others should be shown the room again: once a turn, not once a move."""
    seats = [
        (seat.sitter and seat.sitter.name, seat.presence, seat.ready, seat.votes_to_end, seat.news)
        for seat in room.seats
    ]
    access = (messages.shut_out, messages.no_pictures, room.masked)
    answered = tuple(room.wait.aware) if room.status is Status.LOBBY else ()
    clocks = (room.pace, limits.shown(room), room.starts_at, room.scheduled, answered)
    waiting = (room.paused, room.wait.overdue, room.seat_request, room.deeds, clocks)
    game = (room.status, room.rules, room.rules_name, room.host, room.hints)
    return Scene(room.cue, (game, seats, access, waiting))


def waiting_scene(room: Room, showing: Scene, seat: int) -> object:
    """Stays the same while other seats take ordinary turns. None if the seat is not waiting."""
    if not room.game.in_play:
        return None
    table = room.game.table
    if seat in (table.turn, table.to_act):
        return None
    return (showing.setting, table.number, len(room.stood_in), news.recent(room))
