"""Changing a pad, and keeping its public message and the record book in step with it.

Where the bot is absent, a pad's message can be edited only for 15 minutes after a press on it. So
each press redraws it, a change that comes later posts it anew, and the lowest copy is the latest.
"""

import json
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from functools import partial

from bot.discord_io.games.series import series_in
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire import permissions
from bot.discord_io.wire.audiences import Audiences
from bot.discord_io.wire.kept_message import KeptMessage
from bot.discord_io.wire.posted import Posted
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.features.scorepad import queries, screens
from bot.features.scorepad.controls import PadDo
from bot.features.scorepad.pad import Pad
from bot.model.parts import Screen
from bot.model.place import Place
from bot.model.rights import Viewer
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.runtime.keyed_cache import KeyedCache
from bot.runtime.tasks import Tasks
from bot.runtime.transaction import Transaction
from bot.storage import record_book
from bot.storage.database import Database, StorageError
from bot.ui.controls import control

_GONE = "That scorepad is no longer here. `/scorepad` starts another."
_NOT_SHOWN = (
    "That is saved, but Discord would not let me post the new pad, so the others still see the "
    "old one. Press **More** on it to bring it up to date."
)


class Pads:
    def __init__(self, db: Database, sender: Sender, tasks: Tasks, audiences: Audiences) -> None:
        self._db, self._audiences = db, audiences
        self._kept = KeyedCache[int, KeptMessage](
            partial(KeptMessage, sender, tasks, "a scorepad"), 0
        )

    def turn(self, pad_id: int) -> AbstractAsyncContextManager[object]:
        """Held from reading a pad until it is shown, so an old picture never lands on a new one."""
        return self._kept[pad_id].turn()

    async def get(self, request: Request, pad_id: int, *, to_write: bool = False) -> Pad:
        pad = await queries.load(self._db.rows, request.place.group_id, pad_id)
        if pad is None:
            await _mark_if_copy(request, pad_id)
        return _checked(await request.viewer(), request.place, pad, to_write=to_write)

    async def get_posted(self, request: Request, pad_id: int, *, to_write: bool = False) -> Pad:
        """A new pad can be pressed just before its posting is stored, so this waits for that."""
        if (pad := await self.get(request, pad_id, to_write=to_write)).started:
            return pad
        async with self.turn(pad_id):
            return await self.get(request, pad_id, to_write=to_write)

    @asynccontextmanager
    async def edit(self, request: Request, pad_id: int) -> AsyncIterator[tuple[Pad, Transaction]]:
        """The pad is read in the transaction that saves it, so a name just erased stays erased."""
        if not request.place.bot_can_post:
            await self.get(request, pad_id)  # It marks a copy of a pad that was thrown away.
        viewer = await request.viewer()
        async with self._db.transaction() as tx:
            found = await queries.load(tx.execute_fetchall, request.place.group_id, pad_id)
            pad = _checked(viewer, request.place, found, to_write=True)
            yield pad, tx
            if pad.winners:
                pad.ended = pad.ended or pad.ended_before or wall_time()
                record_book.save(tx, pad.result(pad.ended))
            elif pad.ended is not None:
                pad.ended, pad.ended_before, pad.ended_in = None, pad.ended, None
                record_book.remove(tx, pad.id)
            queries.save(tx, pad, wall_time())

    async def open_page(self, request: Request, pad_id: int, page: Callable[[Pad], Screen]) -> None:
        """Answer with a private page about the pad. It waits its turn only to redraw the pad."""
        if request.place.bot_can_post:
            await request.reply.show(page(await self.get_posted(request, pad_id)))
            return
        async with self.turn(pad_id):
            pad = await self.get(request, pad_id)
            await self.show_page(request, pad, page(pad))

    async def show_page(self, request: Request, pad: Pad, page: Screen) -> None:
        """The same, for a caller who has the pad's turn."""
        if not request.place.bot_can_post:
            await self._redraw_pressed(request, pad)
        await request.reply.show(page)

    async def show_change(self, request: Request, pad: Pad, privately: Screen) -> None:
        """Redraw the public pad. A click on a private message is answered with `privately`."""
        if await self._redraw_pressed(request, pad):
            return
        with suppress(Undelivered):
            await request.reply.show(privately)
        try:
            await self._overwrite_or_post(request, pad)
        except Undelivered as error:
            if error.trouble is not Trouble.MADE_PRIVATE:
                raise
            await request.tell(_NOT_SHOWN)

    async def redraw(self, request: Request, pad: Pad) -> None:
        """Bring the public pad up to date where it is, if it can be reached."""
        await self._overwrite(request, pad, await self._screen(request, pad, pad.channel_id))

    async def require_names_shown(self, request: Request, pad: Pad) -> None:
        """A pad names someone who hides only in its own channel."""
        home = pad.channel_id
        away = home not in (None, request.place.channel_id) and await self.hidden_on(request, pad)
        if home and away and not await self._audiences.is_gone(home):
            raise Refusal(
                f"That game’s scorepad is in <#{home}>. Open `/record` there to correct it."
            )

    async def post(self, request: Request, pad: Pad) -> None:
        """At the bottom of this channel. As an answer to a click it needs no permission there."""
        await request.note_channel()
        await self._require_movable(request, pad)
        await self._answer(request, pad, _posted(request, pad), afresh=True)

    async def take_down(self, request: Request, pad: Pad) -> None:
        """Say in public that the pad was thrown away."""
        done = await self._overwrite(request, pad, screens.THROWN_AWAY)
        if not done and pad.posted and not request.place.bot_can_post:
            with suppress(Undelivered):  # The next press on it says so.
                await request.reply.send(screens.thrown_away_above(pad), public=True)

    async def _redraw_pressed(self, request: Request, pad: Pad) -> bool:
        """Says whether a copy of the pad was pressed, and the pad is now shown as it is."""
        if not _pressed_a_copy(request, pad.id):
            return False
        reply = request.reply
        if pad.posted and pad.posted.message_id != reply.clicked:
            await reply.acknowledge()
            with suppress(Undelivered):  # Then the copy that was pressed is the pad again.
                await self._overwrite_or_post(request, pad)
                with suppress(Undelivered):
                    await reply.update(screens.old_copy_screen(pad, request.place.channel_id))
                return True
        try:
            await self._answer(request, pad, reply.handle(reply.clicked))
        except Undelivered:
            return False
        return True

    async def _overwrite_or_post(self, request: Request, pad: Pad) -> None:
        shown = await self._overwrite(
            request, pad, await self._screen(request, pad, pad.channel_id)
        )
        # A correction made from the record book in another channel does not move the pad there.
        if not shown and pad.channel_id in (None, request.place.channel_id):
            await self.post(request, pad)

    async def _overwrite(self, request: Request, pad: Pad, screen: Screen) -> bool:
        """Says whether it could."""
        if not (at := _posted(request, pad)) or not at.in_reach:
            return False
        words = not at.has_token and not permissions.may_attach(request.interaction)
        save = partial(self._save_message, pad.guild_id, pad.id)
        try:
            await self._kept[pad.id].show(at, screen, save, in_words=words, replace_on=())
        except Undelivered:
            return False
        return True

    async def _answer(
        self, request: Request, pad: Pad, at: Posted | None, *, afresh: bool = False
    ) -> None:
        screen = await self._screen(request, pad)
        kept, save = self._kept[pad.id], partial(self._save_message, pad.guild_id, pad.id)
        await kept.answer(request.reply, at, screen, save, in_words=False, afresh=afresh)

    async def _save_message(self, book_id: int, pad_id: int, posted: Posted) -> bool:
        async with self._db.transaction() as tx:
            if pad := await queries.load(tx.execute_fetchall, book_id, pad_id):
                if pad.ended is not None:
                    pad.ended_in = pad.ended_in or pad.channel_id
                pad.started, pad.posted = True, posted
                queries.save(tx, pad, wall_time())
        return pad is not None

    async def _require_movable(self, request: Request, pad: Pad) -> None:
        """Only its own people move a pad, and only to a channel with the same readers."""
        home, here = pad.channel_id, request.place.channel_id
        if home is None or home == here:
            return
        stays = (
            not Viewer(request.person.id).may_change(pad.ownership)
            or home in await self.kept_from(request)
            or here in await self._audiences.more_private_than(pad.guild_id, home)
            or await self.hidden_on(request, pad)
        )
        if stays and not await self._audiences.is_gone(home):
            raise Refusal(f"That scorepad is in <#{home}>, and stays there. Use `/scorepad` there.")

    async def kept_from(self, request: Request) -> frozenset[int]:
        """The channels whose pads must not be shown in this one."""
        return await self._audiences.more_private_than(
            request.place.group_id or 0, request.place.channel_id
        )

    async def hidden_on(self, request: Request, pad: Pad) -> set[str]:
        """The keys of those of its players who hide from this person."""
        people = (each.key for each in pad.players)
        return await record_book.hidden_in(self._db, pad.guild_id, people, request.person.id)

    async def _screen(self, request: Request, pad: Pad, channel_id: int | None = None) -> Screen:
        """For that channel, or else for this one."""
        series, channel_id = "", channel_id or request.place.channel_id
        if pad.ended is not None:
            with suppress(StorageError):  # The winner is shown all the same.
                for result in await record_book.load(self._db, pad.guild_id, [pad.id]):
                    series = await series_in(
                        self._audiences, pad.guild_id, channel_id, result.lineup, pad.ended
                    )
        return screens.pad_screen(pad, series, None if request.place.bot_can_post else wall_time())


def _posted(request: Request, pad: Pad) -> Posted | None:
    return pad.posted and pad.posted.reached(by_channel=request.place.bot_can_post)


def _pressed_a_copy(request: Request, pad_id: int) -> bool:
    """Whether the message that was pressed is a public copy of that pad, new or old."""
    message = request.interaction.message
    if message is None or message.flags.ephemeral:
        return False
    parts = json.dumps([part.to_dict() for part in message.components])
    return json.dumps(control(PadDo.MORE, pad_id)) in parts


async def _mark_if_copy(request: Request, pad_id: int) -> None:
    """A pad that is gone may have left copies that only a press can reach."""
    if not request.place.bot_can_post and _pressed_a_copy(request, pad_id):
        with suppress(Undelivered):
            await request.reply.update(screens.THROWN_AWAY)


def _checked(viewer: Viewer, place: Place, pad: Pad | None, *, to_write: bool) -> Pad:
    """Without the bot nobody is known to see another channel, so a pad answers only in its own."""
    if pad is None or not viewer.may_see(pad.ownership):
        raise Refusal(_GONE)
    if not place.bot_can_post and pad.channel_id not in (None, place.channel_id):
        raise Refusal(_GONE)
    if to_write and not viewer.may_write_on(pad.ownership, place):
        who = (
            ", whoever started it, and members with **Manage Messages** in its channel"
            if place.has_moderators
            else " and whoever started it"
        )
        raise Refusal(f"You cannot write on this scorepad. That is for its players{who}.")
    return pad
