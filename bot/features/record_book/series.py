"""The series under a table's winner, and in the lobby of a rematch."""

from contextlib import suppress
from dataclasses import dataclass
from math import inf

from bot.discord_io.incoming.feature import Feature
from bot.discord_io.wire.audiences import Audiences
from bot.model import names
from bot.model.kinds import PanelExtras
from bot.model.result import Lineup, Player
from bot.model.room import Room, Status
from bot.play import lobby
from bot.storage import record_book
from bot.storage.database import Database, StorageError
from bot.ui.series import series_line


@dataclass
class Series(Feature):
    db: Database
    audiences: Audiences

    async def series(self, room: Room) -> str:
        if room.masked or not (room.guild_id and room.channel_id):
            return ""
        with suppress(StorageError):  # The table is shown all the same.
            if room.status is Status.LOBBY and room.kind.is_rematch(room):
                return await self._line(room, _seated(room), inf, least=1)
            for result in await record_book.load(self.db, room.guild_id, [room.id]):
                return await self._line(room, result.lineup, result.ended, least=2)
        return ""

    async def _line(self, room: Room, lineup: Lineup, until: float, *, least: int) -> str:
        guild_id = room.guild_id or 0
        closed = await self.audiences.more_private_than(guild_id, room.channel_id or 0)
        wins, games = await record_book.series(self.db, guild_id, lineup, until, closed)
        return series_line(lineup, wins, games, least=least)

    async def add_to_panel(self, extras: PanelExtras, room: Room, seat: int) -> None:
        if room.status is Status.OVER and room.kind.multiplayer:
            extras.series = await self.series(room)


def _seated(room: Room) -> Lineup:
    players = [
        Player(names.unmasked(room, seat.person), seat.person.id)
        if seat.person
        else Player(computer, computer=True)
        for seat, computer in zip(room.seats, lobby.name_computers(room), strict=True)
    ]
    sides = room.rules.sides
    return Lineup(tuple(tuple(players[side::sides]) for side in range(sides)))
