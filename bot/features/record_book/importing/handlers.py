"""From an uploaded file, through its questions and its preview, to the book and back out."""

import asyncio
import secrets
from dataclasses import dataclass, field, replace
from datetime import datetime
from weakref import WeakValueDictionary
from zoneinfo import ZoneInfo

from cachetools import TTLCache

from bot.discord_io.incoming.commands import Upload
from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.features.record_book.importing import limits, screens
from bot.features.record_book.importing.reading.doubts import Question
from bot.features.record_book.importing.reading.plan import Plan, plan
from bot.features.record_book.importing.screens import IMPORTS_A_PAGE, ImportDo
from bot.features.record_book.importing.writing import Writer
from bot.model.place import Place
from bot.model.rights import Ownership
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.runtime.transaction import Transaction
from bot.runtime.workers import FILES
from bot.storage import channels, imports
from bot.storage.database import Database
from bot.storage.imports import Import
from bot.storage.preferences import PreferenceStore
from bot.ui.paging import Page
from renders.names import tidy
from renders.wording import clipped

_DRAFT_LIFE = 60 * 60
_DRAFT_BYTES = 8 * limits.MOST_BYTES
_LEAST_DRAFT_BYTES = 10_000
_TAKES_A_WHILE = 500
"""Games, beyond which the preview gives way to a line that says they are being written."""
_LOST = (
    "I no longer have that preview, so this did nothing. A preview is dropped once it is used, "
    "after an hour, and when I restart. Send the file again with `/record file`."
)


@dataclass(frozen=True)
class Draft:
    """A file that awaits an answer or Import. Each screen of it has a new id."""

    owner: int
    place: Place
    filename: str
    data: bytes
    answers: dict[str, int] = field(default_factory=dict)
    asked: Question | None = None
    id: int = 0


@dataclass
class Importing(Feature):
    db: Database
    writer: Writer
    preferences: PreferenceStore
    usual_zone: ZoneInfo
    _drafts: TTLCache[int, Draft] = field(
        default_factory=lambda: TTLCache(
            _DRAFT_BYTES, _DRAFT_LIFE, getsizeof=lambda draft: len(draft.data) + _LEAST_DRAFT_BYTES
        )
    )
    _reading: set[int] = field(default_factory=set)
    """The people whose file is being read. One each, so that nobody can fill the queue."""
    _book_locks: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def start(self) -> None:
        await self.writer.clear_up()

    async def offer(self, request: Request, file: Upload) -> None:
        _book_to_change(request)
        if file.size > limits.MOST_BYTES:
            raise limits.too_large("is too large")
        name = clipped(tidy(file.filename), 40)
        await self._show(request, Draft(request.person.id, request.place, name, await file.read()))

    @OnClick(ImportDo.ANSWER)
    async def answer(self, request: Request, draft_id: int, option: int) -> None:
        draft = self._draft(request, draft_id)
        if not draft.asked or option >= len(draft.asked.options):
            raise Refusal(_LOST)
        await self._show(
            request, replace(draft, answers=draft.answers | {draft.asked.topic: option})
        )

    @OnClick(ImportDo.ASK_AGAIN)
    async def ask_again(self, request: Request, draft_id: int) -> None:
        await self._show(request, replace(self._draft(request, draft_id), answers={}))

    @OnClick(ImportDo.LEFT_OUT)
    async def left_out(self, request: Request, draft_id: int) -> None:
        found = await self._read(self._draft(request, draft_id))
        if isinstance(found, Question):
            raise Refusal(_LOST)
        await request.reply.send(await asyncio.to_thread(screens.all_left_out, found.left_out))

    @OnClick(ImportDo.CANCEL)
    async def cancel(self, request: Request, draft_id: int) -> None:
        del self._drafts[self._draft(request, draft_id, to_change=False).id]
        await request.reply.show(["Nothing was imported."])

    @OnClick(ImportDo.CONFIRM)
    async def confirm(self, request: Request, draft_id: int) -> None:
        book_id = _book_to_change(request)
        async with self._lock(book_id):
            draft = self._draft(request, draft_id)
            found = await self._read(draft)  # The book may have changed since the preview.
            self._draft(request, draft_id)
            if isinstance(found, Question) or not found.new:
                await self._show_found(request, draft, found)
                return
            if len(found.new) > _TAKES_A_WHILE:
                await request.reply.show(screens.under_way(len(found.new)))
            where = (book_id, draft.place.channel_id)
            new = Import(
                secrets.choice(imports.IDS), *where, draft.owner, draft.filename, wall_time()
            )
            self._drafts.pop(draft.id, None)
            try:
                await self.writer.add(new, found.new)
            except Exception:
                self._drafts[draft.id] = draft
                raise
        await request.reply.show(screens.imported(new, len(found.new)))

    @OnClick(ImportDo.LIST)
    async def listing(self, request: Request, page: int, _button: str = "") -> None:
        every = await self._theirs(request)
        at = Page.within(page, len(every), IMPORTS_A_PAGE)
        await request.reply.show(screens.listing(every[at.start : at.start + IMPORTS_A_PAGE], at))

    @OnClick(ImportDo.ASK_TAKE_BACK)
    async def ask_take_back(self, request: Request, import_id: int) -> None:
        await request.reply.show(screens.take_back(await self._import(request, import_id)))

    @OnClick(ImportDo.TAKE_BACK)
    async def take_back(self, request: Request, import_id: int) -> None:
        async with self._lock(_book_to_change(request)):
            old = await self._import(request, import_id)
            await self.writer.take_back(old.id)
        await request.reply.show(screens.taken_back(old))

    def erase_person(self, tx: Transaction, user_id: int) -> None:
        imports.erase_person(tx, user_id)
        for draft in [each for each in self._drafts.values() if each.owner == user_id]:
            self._drafts.pop(draft.id, None)

    def forget_server(self, tx: Transaction, guild_id: int) -> None:
        imports.forget_server(tx, guild_id)

    def _lock(self, book_id: int) -> asyncio.Lock:
        return self._book_locks.setdefault(book_id, asyncio.Lock())

    def _draft(self, request: Request, draft_id: int, *, to_change: bool = True) -> Draft:
        if to_change:
            _book_to_change(request)
        if (draft := self._drafts.get(draft_id)) is None:
            raise Refusal(_LOST)
        if (draft.owner, draft.place.channel_id) != (request.person.id, request.place.channel_id):
            raise Refusal("That is someone else’s file. Send your own with `/record file`.")
        return draft

    async def _read(self, draft: Draft) -> Plan | Question:
        if draft.owner in self._reading:
            raise Refusal("I am still reading your file. Give me a moment.")
        self._reading.add(draft.owner)
        try:
            own = (await self.preferences.of(draft.owner)).zone
            now = datetime.fromtimestamp(wall_time(), ZoneInfo(own) if own else self.usual_zone)
            booked = await imports.booked(self.db, draft.place.group_id or 0)
            return await FILES.run(plan, draft.data, draft.answers, now, booked)
        finally:
            self._reading.discard(draft.owner)

    async def _show(self, request: Request, draft: Draft) -> None:
        await self._show_found(request, draft, await self._read(draft))

    async def _show_found(self, request: Request, draft: Draft, found: Plan | Question) -> None:
        asked = found if isinstance(found, Question) else None
        shown = replace(draft, asked=asked, id=secrets.randbelow(10**12) + 10**12)
        if isinstance(found, Question):
            screen = screens.question(shown.id, shown.filename, found)
        else:
            audience, answered = await self._audience(request), bool(shown.answers)
            screen = screens.preview(shown.id, shown.filename, found, audience, answered=answered)
        self._drafts.pop(draft.id, None)
        self._drafts[shown.id] = shown
        await request.reply.show(screen)

    async def _audience(self, request: Request) -> str:
        """Who will see the games, unless everyone will."""
        place = request.place
        if place.guild_id is None:
            return ""
        await request.note_channel()
        if not place.bot_can_post:
            return "These games will show only in this channel."
        known = await channels.of_server(self.db, place.guild_id)
        if any(each.public for each in known if each.id == place.channel_id):
            return ""
        return (
            "**Only people who can see this channel will see these games.** "
            "For everyone, send the file in an open channel."
        )

    async def _theirs(self, request: Request) -> list[Import]:
        """The imports that they may take back: in a group DM, only their own."""
        every = await imports.of_book(self.db, _book_to_change(request))
        if not request.place.has_moderators:
            return [each for each in every if each.maker in (request.person.id, None)]
        viewer = await request.viewer()
        return [
            each for each in every if viewer.may_see(Ownership(each.channel_id, (), each.maker))
        ]

    async def _import(self, request: Request, import_id: int) -> Import:
        for each in await self._theirs(request):
            if each.id == import_id:
                return each
        raise Refusal("That import has been taken back already, or is not yours to take back.")


def _book_to_change(request: Request) -> int:
    if request.place.group_id is None:
        raise Refusal("Each server and group DM has its own record book. Import your games there.")
    if request.place.has_moderators and not request.actor.rights.manages_server:
        raise Refusal("Only a member with **Manage Server** can import games or take them back.")
    return request.place.group_id
