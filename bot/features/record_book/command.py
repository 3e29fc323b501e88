"""The slash command, which leads to the book's pages."""

from bot.discord_io.incoming.feature import Argument, Command, Feature
from bot.discord_io.incoming.request import Request
from bot.features.record_book.controls import EVERYONE, BookDo
from bot.model.room import Person


class RecordCommand(Feature):
    @Command(
        "record",
        "The games finished here, and who has won most",
        {"member": Argument("Whose games. Leave it out for everyone’s")},
    )
    async def record(self, request: Request, member: Person | None = None) -> None:
        await request.go_to(BookDo.GAMES, 0, str(member.id) if member else EVERYONE)
