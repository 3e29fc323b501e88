"""The series under a table's winner, and in the lobby of a rematch."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from math import inf

from bot.discord_io.games.series import series_in
from bot.discord_io.incoming.feature import Feature
from bot.discord_io.wire.audiences import Audiences
from bot.model import names
from bot.model.kinds import PanelExtras
from bot.model.result import Lineup, Player
from bot.model.room import Room, Status
from bot.play import lobby
from bot.storage import record_book
from bot.storage.database import Database, StorageError


@dataclass
class Series(Feature):
    db: Database
    audiences: Audiences

    async def series(self, room: Room) -> str:
        if room.masked or not (room.guild_id and room.channel_id):
            return ""
        line = partial(series_in, self.audiences, room.guild_id, room.channel_id)
        with suppress(StorageError):  # The table is shown all the same.
            if room.status is Status.LOBBY and room.kind.is_rematch(room):
                return await line(_seated(room), inf, least=1)
            for result in await record_book.load(self.db, room.guild_id, [room.id]):
                return await line(result.lineup, result.ended)
        return ""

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
