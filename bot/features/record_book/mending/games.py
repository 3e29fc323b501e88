"""Correcting, redating and throwing away a game that was played with cards.

One that has a scorepad is handed to the scorepad, which keeps the book and its message in step.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import date, datetime

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.features.record_book import queries
from bot.features.record_book.book import Book, Books
from bot.features.record_book.controls import BookDo
from bot.features.record_book.mending import game_screens as screens
from bot.features.record_book.mending.corrections import Correction
from bot.model import dates
from bot.model.result import FIRST_YEAR, Result
from bot.model.sums import Unreadable
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.runtime.transaction import Transaction
from bot.storage import record_book
from bot.storage.database import Database
from bot.ui.controls import UnknownControl
from bot.ui.record_book import REDATE_PAD, redated_screen

_FIRST_DAY = date(FIRST_YEAR, 1, 1)


@dataclass
class MendingGames(Feature):
    db: Database
    books: Books

    @OnClick(BookDo.PUT_RIGHT)
    async def offer(self, request: Request, result_id: int, hand: int, page: int, who: str) -> None:
        book = await self.books.open(request)
        result, pad = await book.shown(result_id), await queries.pad_of(self.db, result_id)
        hand = min(hand, len(result.hands) - 1)
        viewer = book.view.viewer
        await request.reply.show(screens.offer(result, hand, pad, viewer, book.place, page, who))

    @OnClick(BookDo.ASK_SCORES)
    async def ask_scores(self, request: Request, result_id: int, hand: int, first: int) -> None:
        result = await _without_pad(await self.books.open(request), result_id)
        await request.reply.ask(screens.scores_form(result, Correction.of(result, hand, first)))

    @OnClick(BookDo.SCORES)
    async def read_scores(
        self, request: Request, result_id: int, hand: int, first: int, seen: str
    ) -> None:
        book = await self.books.open(request)
        result = await _without_pad(book, result_id)
        blank = Correction.of(result, hand, first)._replace(seen=seen)
        try:
            correction, doubted = blank.filled_in(result, request.answers)
        except Unreadable as faults:
            await request.reply.show(screens.unreadable(result, blank, str(faults)))
            return
        await self._correct(request, book, result_id, correction, doubted=doubted)

    @OnClick(BookDo.USE_SCORES)
    async def use_scores(
        self, request: Request, result_id: int, hand: int, first: int, seen: str, scores: str
    ) -> None:
        book = await self.books.open(request)
        blank = Correction.of(await _without_pad(book, result_id), hand, first)
        await self._correct(request, book, result_id, blank._replace(seen=seen).unpacked(scores))

    @OnClick(BookDo.ASK_DATE)
    async def ask_date(self, request: Request, result_id: int) -> None:
        book = await self.books.open(request)
        result = await _with_cards(book, result_id)
        await request.reply.ask(screens.date_form(result, _when(book, result.ended).date()))

    @OnClick(BookDo.DATE)
    async def read_date(self, request: Request, result_id: int, seen: str) -> None:
        """A date with no year may be in the game's year or be the latest, so both are offered."""
        book, typed = await self.books.open(request), request.answers.text("date")
        was = _when(book, (await _with_cards(book, result_id)).ended).date()
        today = _when(book, wall_time()).date()
        ends = (today, date(was.year, 12, 31))
        days = sorted({day for end in ends for day in dates.readings(typed, today, end)})
        if not days:
            raise Refusal("I cannot read that as a day. Try `yesterday` or `24 Dec 2024`.")
        if len(days) > 1 and (past := [day for day in days if _FIRST_DAY <= day <= today]):
            await request.reply.show(screens.which_day(result_id, seen, past))
        else:
            await self.redate(request, result_id, seen, days[0].toordinal())

    @OnClick(BookDo.USE_DATE)
    async def redate(self, request: Request, result_id: int, seen: str, ordinal: int) -> None:
        """It keeps its time of day, so that one evening's games stay in their order."""
        book, now = await self.books.open(request), wall_time()
        was = _when(book, (await _with_cards(book, result_id)).ended)
        if ordinal > _when(book, now).toordinal():
            raise Refusal("That day is in the future, so the date is unchanged.")
        if ordinal < _FIRST_DAY.toordinal():
            raise Refusal(
                f"The book goes back only to {_FIRST_DAY.year}, so the date is unchanged."
            )
        ended = int(min(datetime.combine(date.fromordinal(ordinal), was.timetz()).timestamp(), now))
        if await queries.pad_of(self.db, result_id):
            await request.go_to(REDATE_PAD, result_id, seen, ended)
            return
        async with self._editing(book, result_id) as (result, tx):
            crossed = str(int(result.ended)) != seen and int(result.ended) != ended
            if not crossed:
                record_book.save(tx, result := replace(result, ended=ended))
        await request.reply.show(redated_screen(result_id, result.ended, crossed=crossed))

    @OnClick(BookDo.THROW_AWAY)
    async def confirm(self, request: Request, result_id: int) -> None:
        result = await _without_pad(await self.books.open(request), result_id)
        await request.reply.show(screens.throw_away(result))

    @OnClick(BookDo.THROW_AWAY_NOW)
    async def throw_away(self, request: Request, result_id: int) -> None:
        async with self._editing(await self.books.open(request), result_id) as (_, tx):
            record_book.remove(tx, result_id)
        await request.reply.show(screens.THROWN_AWAY)

    async def _correct(
        self,
        request: Request,
        book: Book,
        result_id: int,
        correction: Correction,
        *,
        doubted: bool = False,
    ) -> None:
        async with self._editing(book, result_id) as (result, tx):
            crossed = correction.crosses(result)
            if not (crossed or doubted):
                record_book.save(tx, correction.applied_to(result))
        if crossed or doubted:
            shown = await book.shown(result_id)
            await request.reply.show(
                screens.question(shown, correction, crossed=crossed, doubted=doubted)
            )
        else:
            sheet = await book.sheet(result_id, correction.hand + 1, 0)
            await request.reply.show(["Corrected.", *sheet])

    @asynccontextmanager
    async def _editing(
        self, book: Book, result_id: int
    ) -> AsyncIterator[tuple[Result, Transaction]]:
        """It is read with other writers kept out, so no correction or erasure is written over."""
        async with self.db.transaction() as tx:
            await tx.caught_up()
            await _without_pad(book, result_id)
            yield await book.stored(result_id), tx


async def _with_cards(book: Book, result_id: int) -> Result:
    result = await book.shown(result_id)
    if not result.with_cards:
        raise Refusal(screens.FOR_NOBODY)
    return result


async def _without_pad(book: Book, result_id: int) -> Result:
    """A game that this reader may change, and that the book alone holds."""
    result = await _with_cards(book, result_id)
    if await queries.pad_of(book.db, result_id):
        raise UnknownControl
    if not book.view.viewer.keeps_book(book.place):
        raise Refusal(screens.FOR_MANAGERS)
    return result


def _when(book: Book, time: float) -> datetime:
    return datetime.fromtimestamp(time, book.zone)
