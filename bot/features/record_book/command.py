"""The slash command, which leads to the book's pages or to an import."""

from dataclasses import dataclass

from bot.discord_io.incoming.commands import Upload
from bot.discord_io.incoming.feature import Argument, Command, Feature
from bot.discord_io.incoming.request import Request
from bot.features.record_book.controls import EVERYONE, BookDo
from bot.features.record_book.importing.handlers import Importing
from bot.features.record_book.importing.limits import MEGABYTE, MOST_BYTES, MOST_GAMES
from bot.model.room import Person
from bot.runtime.errors import Refusal


@dataclass
class RecordCommand(Feature):
    importing: Importing

    @Command(
        "record",
        "The games finished here, and who has won most",
        {
            "member": Argument("Whose games. Leave it out for everyone’s"),
            "file": Argument(
                "Import past games from a CSV or Excel file, "
                f"of up to {MOST_BYTES // MEGABYTE} MB and {MOST_GAMES:,} games"
            ),
            "imports": Argument("The files imported here", {"list": "List them, or take one back"}),
        },
    )
    async def record(
        self,
        request: Request,
        member: Person | None = None,
        file: Upload | None = None,
        imports: str = "",
    ) -> None:
        if sum(map(bool, (member, file, imports))) > 1:
            raise Refusal("Give only one of `member`, `file` and `imports`.")
        if file:
            await self.importing.offer(request, file)
        elif imports:
            await self.importing.listing(request, 0)
        else:
            await request.go_to(BookDo.GAMES, 0, str(member.id) if member else EVERYONE)
