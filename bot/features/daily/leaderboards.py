"""/leaderboard and /stats. Each reader has a private copy, so nobody's paging moves another's."""

from dataclasses import dataclass

from bot.discord_io.incoming.feature import Argument, Command, Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.features.daily import dates, results
from bot.features.daily.boards import Asker, Boards, Period
from bot.features.daily.controls import DailyDo
from bot.features.daily.days import Calendar
from bot.features.daily.queries import boards
from bot.features.daily.screens.boards import board_screen
from bot.features.daily.screens.stats import stats_screen
from bot.features.daily.standing import By
from bot.model import names
from bot.model.parts import Screen
from bot.model.room import Person
from bot.play import habits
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

    @Command("leaderboard", "The Daily Deal leaderboards of this server or group")
    @OnClick(DailyDo.BOARD)
    async def open_board(self, request: Request) -> None:
        await request.reply.send(await self._board(request, Period.TODAY, By.SCORE, 0))

    @OnClick(DailyDo.DAY_BOARD)
    async def open_day(self, request: Request, number: int) -> None:
        await request.reply.send(await self._board(request, str(number), By.SCORE, 0))

    @OnClick(DailyDo.BOARD_PAGE)
    async def by_score(self, request: Request, span: str, page: int, _control: str = "") -> None:
        await request.reply.show(await self._board(request, request.choice or span, By.SCORE, page))

    @OnClick(DailyDo.SKILL_PAGE)
    async def by_skill(self, request: Request, span: str, page: int, _control: str = "") -> None:
        await request.reply.show(await self._board(request, request.choice or span, By.SKILL, page))

    async def _board(self, request: Request, word: str, by: By, page: int) -> Screen:
        person, group_id, span = request.person, request.place.group_id, self._span(word)
        if group_id is None:
            raise Refusal(
                "Leaderboards belong to a server or a group DM. Here, `/stats` shows your own "
                "figures."
            )
        board = await self.boards.of(span, by, group_id, Asker(person.id, person.names))
        hidden = (await self.preferences.of(person.id)).hidden
        listed = not hidden and await boards.member_name(self.db, group_id, person.id) is not None
        return board_screen(board, span, page, person.id, listed=listed, place=request.place)

    def _span(self, word: str) -> Period | int:
        """A period, or the number of a deal."""
        if word in list(Period):
            return Period(word)
        today = self.calendar.today()
        number = dates.deal_number(word, today)
        return {today: Period.TODAY, today - 1: Period.YESTERDAY}.get(number, number)

    async def _stats(self, request: Request, person: Person) -> Screen:
        """Of someone else, only what they did in this server or have brought to its boards."""
        db, group_id, viewer = self.db, request.place.group_id, await request.viewer()
        name = await self.boards.name_of(group_id, person.id, person.names)
        today = self.calendar.today()
        kinds = sorted(
            (kind for kind in self.rooms.kinds.values() if kind.counted_as),
            key=lambda kind: not kind.multiplayer,
        )
        if person.id == request.person.id:
            games = {
                kind.counted_as: await people.games_won(db, person.id, kind.name, None, viewer)
                for kind in kinds
            }
            own = await results.stats_of(db, person.id, today)
            opens = None
            if own.habit:
                opens = await habits.practice_opens(db, self.rooms, person.id, own.habit[0])
            return stats_screen(name, own, games, practice_opens=opens)
        if group_id is None:
            raise Refusal("Ask for someone else’s figures in a server or group DM that you share.")
        if (await self.preferences.of(person.id)).hidden:
            raise Refusal(f"**{names.escaped(name)}** keeps their figures private.")
        member = person.id in await boards.members(db, group_id)
        form = await results.stats_of(db, person.id, today, group_id) if member else None
        here = {
            f"{kind.counted_as} in this {request.place.group_word}": await people.games_won(
                db, person.id, kind.name, group_id, viewer
            )
            for kind in kinds
            if kind.multiplayer
        }
        return stats_screen(name, form, here)
