"""One book as one person may read it: whoever else is hidden has no name in it."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice
from zoneinfo import ZoneInfo

from bot.discord_io.incoming.request import Request
from bot.features.record_book import queries, screens, spreadsheet
from bot.features.record_book.controls import EVERYONE, Tally
from bot.features.record_book.queries import ALL_TIME, BookView, Period, Rivalry, Wins
from bot.features.record_book.screens import Scope
from bot.model.parts import Screen
from bot.model.place import Place
from bot.model.result import Result, masked
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.storage import record_book
from bot.storage.database import Database
from bot.storage.preferences import PreferenceStore
from bot.ui.paging import Page
from renders.names import Name, told_apart

_GAMES_A_PAGE, _LINES_A_PAGE = 5, 10
_YEARS_BACK = {Tally.THIS_YEAR: 0, Tally.LAST_YEAR: 1}
_READ_AT_ONCE = 25
"""Games that an export works on before it lets the event loop go on with other things."""


@dataclass
class Book:
    db: Database
    view: BookView
    zone: ZoneInfo
    """The reader's."""
    place: Place

    @property
    def reader(self) -> str:
        return str(self.view.viewer.id)

    async def games(self, page: int, who: str = EVERYONE) -> Screen:
        person = None if who == EVERYONE else who
        name = await self._name(who) if person else ""
        count = await queries.count(self.db, self.view, person)
        at = Page.within(page, count.games, _GAMES_A_PAGE)
        ids = await queries.newest(self.db, self.view, person, at.start, _GAMES_A_PAGE)
        wins = await queries.wins_of(self.db, self.view, who) if person else {}
        results = await self._results(ids)
        numbers: Iterable[int] = range(count.games - at.start, 0, -1)
        if person:
            numbers = await queries.numbers_of(self.db, self.view, results)
        numbered = list(zip(numbers, results, strict=False))
        return screens.games(numbered, at, count, who, name, wins, self.place)

    async def sheet(self, result_id: int, hand: int, page: int, who: str = EVERYONE) -> Screen:
        """`hand` counts from 1, and 0 is the last."""
        result = await self.shown(result_id)
        last = len(result.hands)
        return screens.sheet(result, min(hand or last, last) - 1, page, who)

    async def shown(self, result_id: int) -> Result:
        return (await self._masked([await self.stored(result_id)]))[0]

    async def stored(self, result_id: int) -> Result:
        """With everyone's names, so it is for saving again and never for a screen."""
        for result in await self._in_sight([result_id]):
            return result
        word = self.place.group_word
        raise Refusal(f"That game is not in this {word}’s record book. `/record` shows what is.")

    async def tally(self, tally: Tally, computers: bool, page: int) -> Screen:
        year, period = None, ALL_TIME
        if tally in _YEARS_BACK:
            year = datetime.fromtimestamp(wall_time(), self.zone).year - _YEARS_BACK[tally]
            new_years = (datetime(each, 1, 1, tzinfo=self.zone) for each in (year, year + 1))
            period = Period(*(each.timestamp() for each in new_years))
        scope = await self._scope(computers, period=period)
        if tally is Tally.BEST:
            return screens.best(
                scope, await self._best(scope, hand=False), await self._best(scope, hand=True)
            )
        teams = tally is Tally.PARTNERS
        every = await queries.wins(
            self.db, self.view, computers=scope.computers, teams=teams, period=period
        )
        hidden = await self.hidden(_people(every))
        shown = [each for each in every if hidden.isdisjoint(each.who.split())]
        at = Page.within(page, len(shown), _LINES_A_PAGE)
        shown = shown[at.start : at.start + _LINES_A_PAGE]
        return screens.wins(tally, scope, shown, await self._names(_people(shown)), at, year)

    async def rivals(self, who: str, computers: bool, page: int) -> Screen:
        name, scope = await self._name(who), await self._scope(computers, who)
        every = await queries.rivals(self.db, self.view, who, computers=scope.computers)
        hidden = await self.hidden(_people(every))
        shown = [each for each in every if each.who not in hidden]
        at = Page.within(page, len(shown), _LINES_A_PAGE)
        shown = shown[at.start : at.start + _LINES_A_PAGE]
        return screens.rivals(who, name, scope, shown, await self._names(_people(shown)), at)

    async def as_csv(self) -> bytes:
        """A file gets passed on, so a reader who is hidden has no name in it either."""
        ids = reversed(await queries.newest(self.db, self.view))
        number = 0
        rows: list[spreadsheet.Row] = []
        while some := list(islice(ids, _READ_AT_ONCE)):
            for result in await self._results(some, naming_reader=False):
                number += 1
                rows += spreadsheet.rows_of(result, number, self.zone)
        return await asyncio.to_thread(spreadsheet.as_csv, rows, self.zone)

    async def _results(self, ids: Sequence[int], *, naming_reader: bool = True) -> list[Result]:
        return await self._masked(await self._in_sight(ids), naming_reader=naming_reader)

    async def _in_sight(self, ids: Sequence[int]) -> list[Result]:
        stored = await record_book.load(self.db, self.view.book_id, ids)
        return [each for each in stored if self.view.viewer.may_see(each.ownership)]

    async def _masked(self, results: list[Result], *, naming_reader: bool = True) -> list[Result]:
        people = (player.key for each in results for player in each.players)
        reader = self.view.viewer.id if naming_reader else None
        hidden = await record_book.hidden_in(self.db, self.view.book_id, people, reader)
        return [replace(each, players=masked(each.players, hidden)) for each in results]

    async def _best(self, scope: Scope, *, hand: bool) -> tuple[Result, int] | None:
        found = await queries.best(self.db, self.view, computers=scope.computers, hand=hand)
        results = await self._results(found[:1] if found else ())
        return (results[0], found[1]) if found and results else None

    async def _scope(
        self, computers: bool, person: str | None = None, period: Period = ALL_TIME
    ) -> Scope:
        """Where there are games of only one sort, those are what is counted."""
        games, with_computers = await queries.count(self.db, self.view, person, period)
        without = games - with_computers
        if with_computers and (computers or not without):
            return Scope(True, with_computers, without)
        return Scope(False, without, with_computers)

    async def hidden(self, people: Iterable[str | None]) -> set[str]:
        return await record_book.hidden_in(self.db, self.view.book_id, people, self.view.viewer.id)

    async def _names(self, people: Iterable[str]) -> dict[str, str]:
        found = await queries.latest_names(self.db, self.view, people)
        return dict(zip(found, told_apart([Name(n, "") for n in found.values()]), strict=True))

    async def _name(self, who: str) -> str:
        name = (await self._names([who])).get(who)
        if name is None or await self.hidden([who]):
            here = f"this {self.place.group_word}"
            raise Refusal(
                f"You have no finished game in {here} yet. `/record` shows everyone’s."
                if who == self.reader
                else f"They have no finished game in {here}, or keep their figures private."
            )
        return name


@dataclass
class Books:
    db: Database
    preferences: PreferenceStore
    usual_zone: ZoneInfo
    """For a reader who has set none."""

    async def open(self, request: Request) -> Book:
        if request.place.group_id is None:
            raise Refusal(
                "Each server and group DM has its own record book. Open it where you played, with "
                "`/record` or under a finished game. Your own figures are in `/stats`."
            )
        own = (await self.preferences.of(request.person.id)).zone
        view = BookView(request.place.group_id, await request.viewer())
        return Book(self.db, view, ZoneInfo(own) if own else self.usual_zone, request.place)


def _people(lines: Iterable[Wins | Rivalry]) -> set[str]:
    return {person for line in lines for person in line.who.split()}
