"""Saying that a typed name is a member or another typed name, and undoing that.

A join holds for the whole book, so it is for someone who could change every game with that name.
It takes a member's own yes, and lets them see no game that they could not see before.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.features.record_book import queries
from bot.features.record_book.book import Book, Books
from bot.features.record_book.controls import BookDo
from bot.features.record_book.mending import name_queries
from bot.features.record_book.mending import name_screens as screens
from bot.features.record_book.mending.name_queries import Join, last_of
from bot.model.forms import MOST_OPTIONS
from bot.model.names import escaped
from bot.model.room import Person
from bot.runtime.errors import Refusal
from bot.runtime.transaction import Transaction
from bot.storage import record_book
from bot.storage.database import Database

_NO_SUCH_NAME = "That name is not in any game that you can see here, so nothing has changed."
_WHILE_HIDDEN = (
    "Undoing that would show the name on those games again. "
    "First turn off **Hide from leaderboards** in your settings."
)


@dataclass
class JoiningNames(Feature):
    db: Database
    books: Books

    @OnClick(BookDo.NAMES)
    async def offer(self, request: Request, result_id: int) -> None:
        book = await self.books.open(request)
        players = (await book.shown(result_id)).players
        typed = await _typed_names(book, [each.key for each in players])
        theirs = {key: name for key, name in typed.items() if await _may_join(book, key)}
        joins, here = await _undoable(book), {each.as_entered.key for each in players}
        await request.reply.show(
            screens.offer(result_id, theirs, joins, here, barred=typed != theirs)
        )

    @OnClick(BookDo.ASK_WHO)
    async def ask_who(self, request: Request, typed: str) -> None:
        book = await self.books.open(request)
        name = await _joinable(book, typed)
        people = await name_queries.typed_people(self.db, book.view)
        others = await _typed_names(book, [each for each in people if each != typed])
        keys = {other: key for key, other in others.items()}
        likeliest = get_close_matches(name, keys, MOST_OPTIONS, cutoff=0)
        await request.reply.ask(screens.who_form(typed, name, {keys[n]: n for n in likeliest}))

    @OnClick(BookDo.JOIN)
    async def join(self, request: Request, typed: str) -> None:
        book = await self.books.open(request)
        members, other = request.answers.members("member"), request.answers.text("name")
        if len(members) + bool(other) != 1 or other == typed:
            raise Refusal("Choose either one person or one other name. Nothing has changed.")
        if members and members[0].id != request.person.id:
            await self._ask(request, book, typed, members[0])
            return
        if members and not book.view.viewer.manages_server:
            others = (
                "a member with **Manage Server**" if book.place.has_moderators else "someone else"
            )
            raise Refusal(
                f"Nobody takes a name on their own word. Ask {others} to say that it is you."
            )
        async with self.db.transaction() as tx:
            await tx.caught_up()
            name = await _joinable(book, typed)
            to_name = await _joinable(book, other) if other else request.person.name
            await _join(tx, book, typed, join := Join(name, other or book.reader, to_name))
        await request.reply.show(screens.joined(typed, join))

    @OnClick(BookDo.QUESTION)
    async def show_question(self, request: Request, question_id: int) -> None:
        book = await self.books.open(request)
        typed = await _asked_about(book, question_id)
        name, count = await _name(book, typed), await queries.count(self.db, book.view, typed)
        await request.reply.show(screens.question(question_id, name, count.games))

    @OnClick(BookDo.ANSWER)
    async def answer(self, request: Request, question_id: int, yes: int) -> None:
        book, page = await self.books.open(request), screens.DECLINED
        async with self.db.transaction() as tx:
            await tx.caught_up()
            typed = await _asked_about(book, question_id)
            name_queries.drop_question(tx, question_id)
            if yes:
                join = Join(await _name(book, typed), book.reader, request.person.name)
                await _join(tx, book, typed, join)
                page = screens.joined(typed, join)
        await request.reply.show(page)

    @OnClick(BookDo.PART)
    async def part(self, request: Request, typed: str) -> None:
        book = await self.books.open(request)
        book_id = book.view.book_id
        async with self.db.transaction() as tx:
            await tx.caught_up()
            if not (join := (await _undoable(book)).get(typed)):
                raise Refusal("That has been undone already, or is not yours to undo.")
            if await record_book.hidden_in(self.db, book_id, [typed]):
                raise Refusal(_WHILE_HIDDEN)
            before = await name_queries.joins_of(self.db, book_id)
            after = {key: each for key, each in before.items() if key != typed}
            await name_queries.replace_joins(tx, book_id, before, after)
        await request.reply.show(screens.parted(join))

    async def _ask(self, request: Request, book: Book, typed: str, member: Person) -> None:
        """Which games someone hidden sat in is not told, so their own answer finds that out."""
        name, key = await _joinable(book, typed), str(member.id)
        if not await book.hidden([key]):
            await _require_apart(book, typed, Join(name, key, member.name))
        question_id = await name_queries.ask(self.db, book.view.book_id, typed, member.id)
        await request.reply.acknowledge()
        await request.reply.send(screens.call(question_id, request.person, member), public=True)
        await request.reply.show(screens.asked(name, member))


async def _typed_names(book: Book, people: Iterable[str | None]) -> dict[str, str]:
    """By key, those that are typed names in the reader's sight and are joined to nobody."""
    joins = await name_queries.joins_of(book.db, book.view.book_id)
    typed = (key for key in people if key and not key.isdecimal() and key not in joins)
    return await queries.latest_names(book.db, book.view, typed)


async def _name(book: Book, typed: str) -> str:
    if not (name := (await _typed_names(book, [typed])).get(typed)):
        raise Refusal(_NO_SUCH_NAME)
    return name


async def _may_join(book: Book, person: str) -> bool:
    keeps_book = book.view.viewer.keeps_book(book.place)
    return keeps_book or await name_queries.writes_on_every_pad(book.db, book.view, person)


async def _joinable(book: Book, typed: str) -> str:
    name = await _name(book, typed)
    if not await _may_join(book, typed):
        raise Refusal(screens.WHO_MAY)
    return name


async def _asked_about(book: Book, question_id: int) -> str:
    found = await name_queries.question(book.db, book.view.book_id, question_id)
    if found is None:
        raise Refusal("That question has been settled.")
    if found[1] != book.view.viewer.id:
        raise Refusal("That question is for someone else.")
    return found[0]


async def _require_apart(book: Book, typed: str, join: Join) -> None:
    if await name_queries.sat_together(book.db, book.view, typed, join.to):
        both = f"**{escaped(join.typed_name)}** and **{escaped(join.to_name)}**"
        raise Refusal(f"{both} sat in the same game, so they cannot be one person.")


async def _join(tx: Transaction, book: Book, typed: str, join: Join) -> None:
    await _require_apart(book, typed, join)
    book_id = book.view.book_id
    before = await name_queries.joins_of(book.db, book_id)
    name_queries.drop_questions_about(tx, book_id, typed)
    await name_queries.replace_joins(tx, book_id, before, before | {typed: join})


async def _undoable(book: Book) -> dict[str, Join]:
    """The reader's own joins, and those in their sight that they could have made."""
    joins = await name_queries.joins_of(book.db, book.view.book_id)
    in_sight = await name_queries.joined_in_use(book.db, book.view)
    hidden, keeps_book = await book.hidden(joins), book.view.viewer.keeps_book(book.place)

    async def may_undo(typed: str) -> bool:
        person = last_of(joins, typed).to
        if typed in hidden or not in_sight.get(typed, keeps_book):
            return joins[typed].to == book.reader
        return person == book.reader or await _may_join(book, person)

    return {typed: join for typed, join in joins.items() if await may_undo(typed)}
