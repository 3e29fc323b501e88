"""Changing a pad, and keeping its public message and the record book in step with it."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from functools import partial

from bot.discord_io.games.series import series_in
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire import permissions
from bot.discord_io.wire.audiences import Audiences
from bot.discord_io.wire.kept_message import KeptMessage
from bot.discord_io.wire.posted import Posted
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.trouble import Undelivered
from bot.features.scorepad import queries, screens
from bot.features.scorepad.pad import Pad
from bot.model.parts import Screen
from bot.model.rights import Viewer
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.runtime.keyed_cache import KeyedCache
from bot.runtime.tasks import Tasks
from bot.runtime.transaction import Transaction
from bot.storage import record_book
from bot.storage.database import Database, StorageError

_GONE = "That scorepad is no longer here. `/scorepad` starts another."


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
        pad = await queries.load(self._db.rows, request.place.server_id, pad_id)
        return _checked(await request.viewer(), pad, to_write=to_write)

    async def get_posted(self, request: Request, pad_id: int, *, to_write: bool = False) -> Pad:
        """A new pad can be pressed just before its posting is stored, so this waits for that."""
        if (pad := await self.get(request, pad_id, to_write=to_write)).started:
            return pad
        async with self.turn(pad_id):
            return await self.get(request, pad_id, to_write=to_write)

    @asynccontextmanager
    async def edit(self, request: Request, pad_id: int) -> AsyncIterator[tuple[Pad, Transaction]]:
        """The pad is read in the transaction that saves it, so a name just erased stays erased."""
        viewer = await request.viewer()
        async with self._db.transaction() as tx:
            found = await queries.load(tx.execute_fetchall, request.place.server_id, pad_id)
            pad = _checked(viewer, found, to_write=True)
            yield pad, tx
            if pad.winners:
                pad.ended = pad.ended or pad.ended_before or wall_time()
                record_book.save(tx, pad.result(pad.ended))
            elif pad.ended is not None:
                pad.ended, pad.ended_before, pad.ended_in = None, pad.ended, None
                record_book.remove(tx, pad.id)
            queries.save(tx, pad, wall_time())

    async def show_change(self, request: Request, pad: Pad, privately: Screen) -> None:
        """Redraw the public pad. A click on a private message is answered with `privately`."""
        screen = await self._screen(pad, pad.channel_id or request.place.channel_id)
        with suppress(Undelivered):
            if request.reply.on_private:
                await request.reply.show(privately)
            elif pad.posted and pad.posted.message_id == request.reply.clicked:
                await self._answer(request, pad, screen)
                return
            else:  # An older copy of the pad, which could not be deleted.
                await request.reply.update(screen, in_words=False)
        if not await self.overwrite(request, pad, screen):
            await self.post(request, pad)

    async def post(self, request: Request, pad: Pad) -> None:
        """At the bottom of this channel. As an answer to a click it needs no permission there."""
        await request.note_channel()
        await self._require_movable(request, pad)
        screen = await self._screen(pad, request.place.channel_id)
        await self._answer(request, pad, screen, afresh=True)

    async def overwrite(self, request: Request, pad: Pad, screen: Screen) -> bool:
        """Says whether it could."""
        if not (at := pad.posted) or not at.message_id:
            return False
        words = not at.has_token and not permissions.may_attach(request.interaction)
        save = partial(self._save_message, pad.guild_id, pad.id)
        try:
            await self._kept[pad.id].show(at, screen, save, in_words=words, replace_on=())
        except Undelivered:
            return False
        return True

    async def _answer(
        self, request: Request, pad: Pad, screen: Screen, *, afresh: bool = False
    ) -> None:
        kept, save = self._kept[pad.id], partial(self._save_message, pad.guild_id, pad.id)
        await kept.answer(request.reply, pad.posted, screen, save, in_words=False, afresh=afresh)

    async def _save_message(self, guild_id: int, pad_id: int, posted: Posted) -> bool:
        async with self._db.transaction() as tx:
            if pad := await queries.load(tx.execute_fetchall, guild_id, pad_id):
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
            request.place.server_id or 0, request.place.channel_id
        )

    async def hidden_on(self, request: Request, pad: Pad) -> set[int]:
        """Those of its players who hide from this person."""
        hidden = await record_book.hidden_among(self._db, (each.key for each in pad.players))
        return set(map(int, hidden)) - {request.person.id}

    async def _screen(self, pad: Pad, channel_id: int) -> Screen:
        series = ""
        if pad.ended is not None:
            lineup = pad.result(pad.ended).lineup
            with suppress(StorageError):  # The winner is shown all the same.
                series = await series_in(
                    self._audiences, pad.guild_id, channel_id, lineup, pad.ended
                )
        return screens.pad_screen(pad, series)


def _checked(viewer: Viewer, pad: Pad | None, *, to_write: bool) -> Pad:
    if pad is None or not viewer.may_see(pad.ownership):
        raise Refusal(_GONE)
    if to_write and not viewer.may_change(pad.ownership):
        raise Refusal(
            "You cannot write on this scorepad. That is for its players, whoever started it, "
            "and members with **Manage Messages** in its channel."
        )
    return pad
