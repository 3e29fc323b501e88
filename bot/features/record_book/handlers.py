import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from math import inf

from bot.discord_io.games.series import series_in
from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire.audiences import Audiences
from bot.features.record_book import screens
from bot.features.record_book.book import Books
from bot.features.record_book.controls import BookDo, Tally
from bot.model import names
from bot.model.kinds import PanelExtras
from bot.model.result import Lineup, Player
from bot.model.room import Room, Status
from bot.play import lobby
from bot.runtime.transaction import Transaction
from bot.storage import record_book
from bot.storage.database import Database, StorageError
from bot.ui.record_book import RECORD_BOOK


@dataclass
class RecordBook(Feature):
    db: Database
    audiences: Audiences
    books: Books
    _exporting: asyncio.Lock = field(default_factory=asyncio.Lock)
    """One at a time, so that together they take no more from the tables than one does."""

    @OnClick(BookDo.GAMES)
    async def games(self, request: Request, page: int, who: str, _button: str = "") -> None:
        book = await self.books.open(request)
        await request.reply.show(await book.games(page, who))

    @OnClick(BookDo.SHEET)
    async def sheet(self, request: Request, result_id: int, hand: int, page: int, who: str) -> None:
        book = await self.books.open(request)
        await request.reply.show(await book.sheet(result_id, hand, page, who))

    @OnClick(BookDo.CHOSEN)
    async def chosen(self, request: Request, page: int, who: str) -> None:
        await request.go_to(BookDo.SHEET, request.choice or 0, 0, page, who)

    @OnClick(BookDo.WINS)
    async def tally(
        self, request: Request, tally: Tally, computers: int, page: int, _button: str = ""
    ) -> None:
        book = await self.books.open(request)
        await request.reply.show(await book.tally(tally, bool(computers), page))

    @OnClick(BookDo.RIVALS)
    async def rivals(
        self, request: Request, computers: int, page: int, who: str = "", _button: str = ""
    ) -> None:
        who = who or request.choice or str(request.person.id)
        book = await self.books.open(request)
        await request.reply.show(await book.rivals(who, bool(computers), page))

    @OnClick(BookDo.EXPORT)
    async def export(self, request: Request) -> None:
        async with self._exporting:
            book = await self.books.open(request)
            data = await book.as_csv()
        await request.reply.send(screens.export(data, book.zone))

    async def series(self, room: Room) -> str:
        """Under a table's winner, and in the lobby of a rematch."""
        place = room.place
        if room.masked or not (place and place.group_id):
            return ""
        line = partial(series_in, self.audiences, place.group_id, place.channel_id)
        with suppress(StorageError):  # The table is shown all the same.
            if room.status is Status.LOBBY and room.kind.is_rematch(room):
                return await line(_seated(room), inf, least=1)
            for result in await record_book.load(self.db, place.group_id, [room.id]):
                return await line(result.lineup, result.ended)
        return ""

    async def add_to_panel(self, extras: PanelExtras, room: Room, seat: int) -> None:
        if room.status is Status.OVER and room.kind.multiplayer:
            extras.series = await self.series(room)
            extras.rare.append(RECORD_BOOK)

    def erase_person(self, tx: Transaction, user_id: int) -> None:
        record_book.erase_person(tx, user_id)

    def forget_server(self, tx: Transaction, guild_id: int) -> None:
        record_book.forget_server(tx, guild_id)


def _seated(room: Room) -> Lineup:
    players = [
        Player(names.unmasked(room, seat.person), seat.person.id)
        if seat.person
        else Player(computer, computer=True)
        for seat, computer in zip(room.seats, lobby.name_computers(room), strict=True)
    ]
    sides = room.rules.sides
    return Lineup(tuple(tuple(players[side::sides]) for side in range(sides)))
