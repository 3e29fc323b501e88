"""The series under a table's winner."""

from contextlib import suppress
from dataclasses import dataclass

from bot.discord_io.feature import Feature
from bot.model.kinds import PanelExtras
from bot.model.room import Room, Status
from bot.storage import record_book
from bot.storage.database import Database, StorageError
from bot.ui.series import series_line


@dataclass
class Series(Feature):
    db: Database

    async def epilogue(self, room: Room) -> str:
        with suppress(StorageError):  # The winner is announced all the same.
            for result in await record_book.load(self.db, room.guild_id or 0, [room.id]):
                if not room.masked:
                    return series_line(result, *await record_book.series(self.db, result))
        return ""

    async def add_to_panel(self, extras: PanelExtras, room: Room, seat: int) -> None:
        if room.status is Status.OVER and room.kind.shared:
            extras.epilogue = await self.epilogue(room)
