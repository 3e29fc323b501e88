"""One book as one person may read it: whoever else is hidden has no name in it."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from zoneinfo import ZoneInfo

from bot.features.record_book import queries, screens, spreadsheet
from bot.features.record_book.controls import EVERYONE, Tally
from bot.features.record_book.queries import BookView, Rivalry, Wins
from bot.features.record_book.screens import Scope
from bot.model.parts import Screen
from bot.model.place import Place
from bot.model.result import HIDDEN, Result
from bot.runtime.errors import Refusal
from bot.storage import record_book
from bot.storage.database import Database
from bot.ui.paging import Page
from renders.names import Name, told_apart

_GAMES_A_PAGE, _LINES_A_PAGE = 5, 10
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
        numbered = [
            (await queries.number_of(self.db, self.view, each) if person else count.games - n, each)
            for n, each in enumerate(await self._results(ids), at.start)
        ]
        return screens.games(numbered, at, count.games, who, name, wins, self.place)

    async def sheet(self, result_id: int, hand: int, page: int, who: str) -> Screen:
        """`hand` counts from 1, and 0 is the last."""
        for result in await self._results([result_id]):
            last = len(result.hands)
            return screens.sheet(result, min(hand or last, last) - 1, page, who)
        word = self.place.group_word
        raise Refusal(f"That game is not in this {word}’s record book. `/record` shows what is.")

    async def tally(self, tally: Tally, computers: bool, page: int) -> Screen:
        scope = await self._scope(computers)
        if tally is Tally.BEST:
            return screens.best(
                scope, await self._best(scope, hand=False), await self._best(scope, hand=True)
            )
        teams = tally is Tally.PARTNERS
        every = await queries.wins(self.db, self.view, computers=scope.computers, teams=teams)
        hidden = await self._hidden(_people(every))
        shown = [each for each in every if hidden.isdisjoint(each.who.split())]
        at = Page.within(page, len(shown), _LINES_A_PAGE)
        shown = shown[at.start : at.start + _LINES_A_PAGE]
        return screens.wins(tally, scope, shown, await self._names(_people(shown)), at)

    async def rivals(self, who: str, computers: bool, page: int) -> Screen:
        name, scope = await self._name(who), await self._scope(computers, who)
        every = await queries.rivals(self.db, self.view, who, computers=scope.computers)
        hidden = await self._hidden(_people(every))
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
        book_id, viewer = self.view
        stored = await record_book.load(self.db, book_id, ids)
        results = [each for each in stored if viewer.may_see(each.ownership)]
        people = (player.key for each in results for player in each.players)
        hidden = await record_book.hidden_among(self.db, people)
        hidden -= {self.reader} if naming_reader else set()
        return [each.without(set(map(int, hidden)), HIDDEN) for each in results]

    async def _best(self, scope: Scope, *, hand: bool) -> tuple[Result, int] | None:
        found = await queries.best(self.db, self.view, computers=scope.computers, hand=hand)
        results = await self._results(found[:1] if found else ())
        return (results[0], found[1]) if found and results else None

    async def _scope(self, computers: bool, person: str | None = None) -> Scope:
        """Where there are games of only one sort, those are what is counted."""
        games, with_computers = await queries.count(self.db, self.view, person)
        both = 0 < with_computers < games
        return Scope(computers if both else with_computers > 0, both)

    async def _hidden(self, people: Iterable[str | None]) -> set[str]:
        return await record_book.hidden_among(self.db, people) - {self.reader}

    async def _names(self, people: Iterable[str]) -> dict[str, str]:
        found = await queries.latest_names(self.db, self.view, people)
        return dict(zip(found, told_apart([Name(n, "") for n in found.values()]), strict=True))

    async def _name(self, who: str) -> str:
        name = (await self._names([who])).get(who)
        if name is None or await self._hidden([who]):
            here = f"this {self.place.group_word}"
            raise Refusal(
                f"You have no finished game in {here} yet. `/record` shows everyone’s."
                if who == self.reader
                else f"They have no finished game in {here}, or keep their figures private."
            )
        return name


def _people(lines: Iterable[Wins | Rivalry]) -> set[str]:
    return {person for line in lines for person in line.who.split()}
