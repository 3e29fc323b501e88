"""Changing a pad, and keeping its public message and the record book in step with it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.discord_io.incoming.request import Request
from bot.discord_io.wire import permissions
from bot.discord_io.wire.audiences import Audiences
from bot.discord_io.wire.posted import Posted
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.features.scorepad import queries, screens
from bot.features.scorepad.pad import Pad
from bot.model.parts import Screen
from bot.model.rights import Viewer
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.runtime.pool import Pool
from bot.runtime.transaction import Transaction
from bot.storage import record_book
from bot.storage.database import Database, StorageError
from bot.ui.series import series_line

_GONE = "That scorepad is no longer here. `/scorepad` starts another."


class Pads:
    def __init__(self, db: Database, sender: Sender, audiences: Audiences) -> None:
        self._db, self._sender, self._audiences = db, sender, audiences
        self.locks: Pool[int, asyncio.Lock] = Pool(asyncio.Lock, 0)
        """Held from reading a pad until it is shown, so an old picture never lands on a new one."""

    async def get(self, request: Request, pad_id: int, *, to_write: bool = False) -> Pad:
        pad = await queries.load(self._db.rows, request.server_id, pad_id)
        return _checked(await request.viewer(), pad, to_write=to_write)

    @asynccontextmanager
    async def edit(
        self, request: Request, pad_id: int, *, to_write: bool = True
    ) -> AsyncIterator[tuple[Pad, Transaction]]:
        """The pad is read in the transaction that saves it, so a name just erased stays erased."""
        viewer = await request.viewer()
        async with self._db.transaction() as tx:
            found = await queries.load(tx.execute_fetchall, request.server_id, pad_id)
            pad = _checked(viewer, found, to_write=to_write)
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
        screen, shown = await self._screen(pad, pad.channel_id or request.channel_id), False
        if request.reply.on_private:
            with suppress(Undelivered):
                await request.reply.show(privately)
        else:
            with suppress(Undelivered):
                await request.reply.update(screen, in_words=False)
                shown = _is_clicked(request, pad)
        if not (shown or await self.overwrite(request, pad.posted, screen)):
            await self.post(request, pad)

    async def post(self, request: Request, pad: Pad) -> None:
        """At the bottom of this channel. As an answer to a click it needs no permission there."""
        await request.note_channel()
        await self._require_movable(request, pad)
        old, screen = pad.posted, await self._screen(pad, request.channel_id)
        posted = await request.reply.send(screen, public=True, in_words=False)
        async with self.edit(request, pad.id, to_write=False) as (saved, _):
            if saved.ended is not None:
                saved.ended_in = saved.ended_in or saved.channel_id
            saved.started, saved.posted = True, posted
        await self._sender.remove(old)

    async def _require_movable(self, request: Request, pad: Pad) -> None:
        """Only its own people move a pad, and only to a channel with the same readers."""
        home, here = pad.channel_id, request.channel_id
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
        return await self._audiences.more_private_than(request.server_id or 0, request.channel_id)

    async def hidden_on(self, request: Request, pad: Pad) -> set[int]:
        """Those of its players who hide from this person."""
        hidden = await record_book.hidden_among(self._db, (each.key for each in pad.players))
        return set(map(int, hidden)) - {request.person.id}

    async def overwrite(self, request: Request, posted: Posted | None, screen: Screen) -> bool:
        """Says whether it could."""
        if not posted or not posted.message_id:
            return False
        words = not posted.has_token and not permissions.may_attach(request.interaction)
        try:
            await self._sender.edit(posted, screen, in_words=words)
        except Undelivered as error:
            if error.trouble is Trouble.TOKEN_DEAD and posted.has_token:
                tokenless = posted.model_copy(update={"token": None})
                return await self.overwrite(request, tokenless, screen)
            return False
        return True

    async def _screen(self, pad: Pad, channel_id: int) -> Screen:
        series = ""
        if pad.ended is not None:
            lineup = pad.result(pad.ended).lineup
            with suppress(StorageError):  # The winner is shown all the same.
                closed = await self._audiences.more_private_than(pad.guild_id, channel_id)
                met = await record_book.series(self._db, pad.guild_id, lineup, pad.ended, closed)
                series = series_line(lineup, *met)
        return screens.pad_screen(pad, series)


def keep_token(request: Request, pad: Pad) -> None:
    """Only for a click that will be answered by redrawing the pad: no other token can edit it."""
    if _is_clicked(request, pad):
        pad.posted = request.reply.handle(request.reply.clicked)


def _is_clicked(request: Request, pad: Pad) -> bool:
    clicked = request.reply.clicked
    return bool(clicked and pad.posted and pad.posted.message_id == clicked)


def _checked(viewer: Viewer, pad: Pad | None, *, to_write: bool) -> Pad:
    if pad is None or not viewer.may_see(pad.ownership):
        raise Refusal(_GONE)
    if to_write and not viewer.may_change(pad.ownership):
        raise Refusal(
            "You cannot write on this scorepad. That is for its players, whoever started it, "
            "and members with **Manage Messages** in its channel."
        )
    return pad
