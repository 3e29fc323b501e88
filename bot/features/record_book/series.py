"""How the sides of a finished table stand over all the games between them."""

from contextlib import suppress
from dataclasses import dataclass

from bot.discord_io.feature import Feature
from bot.features.record_book import queries
from bot.model import names
from bot.model.kinds import PanelExtras
from bot.model.result import Result
from bot.model.room import Room, Status
from bot.storage import record_book
from bot.storage.database import Database, StorageError
from renders.wording import counted, listed


@dataclass
class Series(Feature):
    db: Database

    async def epilogue(self, room: Room) -> str:
        with suppress(StorageError):  # The winner is announced all the same.
            for result in await record_book.load(self.db, room.guild_id or 0, [room.id]):
                hidden = await queries.hidden_among(self.db, (p.key for p in result.players))
                if result.lineup and not hidden and not room.masked:
                    return series_line(result, *await queries.series(self.db, result))
        return ""

    async def add_to_panel(self, extras: PanelExtras, room: Room, seat: int) -> None:
        if room.status is Status.OVER and room.kind.shared:
            extras.epilogue = await self.epilogue(room)


def series_line(result: Result, wins: dict[str, int], games: int) -> str:
    if games < 2:
        return ""
    won = {side: wins.get(result.team(side) or "", 0) for side in range(result.rules.sides)}
    first, second, *_ = order = sorted(won, key=lambda side: -won[side])
    score = "–".join(str(won[side]) for side in order)
    tied = games - sum(won.values())
    ties = f", with {counted(tied, 'tie')}" if tied else ""
    if won[first] == won[second]:
        return f"The series is level at {score}{ties}."
    who = [names.escaped(player.name) for player in result.side(first)]
    return f"{listed(who)} {'lead' if who[1:] else 'leads'} {score}{ties}."
