"""/leaderboard and /stats. Each reader has a private copy, so nobody's paging moves another's."""

from dataclasses import dataclass

from bot.discord_io.feature import Argument, Command, Feature, OnClick
from bot.discord_io.request import Request
from bot.features.daily import results
from bot.features.daily.boards import Boards, Period
from bot.features.daily.controls import DailyDo
from bot.features.daily.days import Calendar
from bot.features.daily.queries import boards
from bot.features.daily.screens.boards import board_screen, stats_screen
from bot.model import names
from bot.model.parts import Screen
from bot.model.room import Person
from bot.play.registry import Rooms
from bot.runtime.errors import Refusal
from bot.storage import people
from bot.storage.database import Database
from bot.storage.preferences import PreferenceStore

_MEMBER = Argument("Whose to show. Yours if left out")


@dataclass
class Leaderboards(Feature):
    db: Database
    rooms: Rooms
    calendar: Calendar
    boards: Boards
    preferences: PreferenceStore

    @Command("stats", "Daily Deals, streaks and games won", {"member": _MEMBER})
    async def stats(self, request: Request, member: Person | None = None) -> None:
        await request.reply.send(await self._stats(request, member or request.person))

    @Command("leaderboard", "This server's Daily Deal leaderboards")
    @OnClick(DailyDo.BOARD)
    async def open_board(self, request: Request) -> None:
        await request.reply.send(await self._board(request, Period.TODAY, 0))

    @OnClick(DailyDo.BOARD_PAGE)
    async def turn_board(
        self, request: Request, period: Period, page: int, _button: str = ""
    ) -> None:
        await request.reply.show(await self._board(request, period, page))

    async def _board(self, request: Request, period: Period, page: int) -> Screen:
        person, guild_id = request.person, request.guild_id
        if guild_id is None:
            raise Refusal("Leaderboards belong to a server. Here, `/stats` shows your own figures.")
        board = await self.boards.of(period, guild_id, person.id, person.names)
        hidden = (await self.preferences.of(person.id)).hidden
        member = await boards.member_name(self.db, guild_id, person.id) is not None
        return board_screen(board, period, page, person.id, listed=member and not hidden)

    async def _stats(self, request: Request, person: Person) -> Screen:
        """Of someone else, only what they did in this server or have brought to its boards."""
        db, guild_id = self.db, request.guild_id
        name = await self.boards.name_of(guild_id, person.id, person.names)
        today = self.calendar.today()
        kinds = sorted(
            (kind for kind in self.rooms.kinds.values() if kind.counted_as),
            key=lambda kind: not kind.shared,
        )
        if person.id == request.person.id:
            games = {
                kind.counted_as: await people.games_won(db, person.id, kind.name, None)
                for kind in kinds
            }
            return stats_screen(name, await results.form_of(db, person.id, today), games)
        if guild_id is None:
            raise Refusal("Ask for someone else’s figures in a server that you share.")
        if (await self.preferences.of(person.id)).hidden:
            raise Refusal(f"**{names.escaped(name)}** keeps their figures private.")
        member = await boards.member_name(db, guild_id, person.id) is not None
        form = await results.form_of(db, person.id, today) if member else None
        here = {
            f"{kind.counted_as} in this server": await people.games_won(
                db, person.id, kind.name, guild_id
            )
            for kind in kinds
            if kind.shared
        }
        return stats_screen(name, form, here)
