"""Finishing a pad early, redating it, throwing it away, and erasing a person from it."""

from contextlib import suppress
from dataclasses import dataclass

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire.trouble import Undelivered
from bot.features.scorepad import queries, screens
from bot.features.scorepad.controls import PadDo
from bot.features.scorepad.pad import Pad
from bot.features.scorepad.pads import Pads
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.runtime.transaction import Transaction
from bot.storage import record_book
from bot.storage.database import Database
from bot.ui.controls import UnknownControl
from bot.ui.record_book import redated_screen


@dataclass
class Finishing(Feature):
    db: Database
    pads: Pads

    @OnClick(PadDo.MORE)
    async def more(self, request: Request, pad_id: int) -> None:
        await self.pads.open_page(request, pad_id, screens.more_screen)

    @OnClick(PadDo.FINISH)
    async def finish(self, request: Request, pad_id: int, hands: int, begun: int) -> None:
        """`begun` is as they were shown it, so no hand is left out unless they were told."""
        async with self.pads.turn(pad_id):
            async with self.pads.edit(request, pad_id) as (pad, _):
                if not hands or hands != pad.counted or pad.begun > max(begun, hands):
                    raise Refusal("The pad has changed since. Press **More** on it again.")
                if not pad.winners:
                    pad.stopped_after = hands
            page = screens.more_screen(pad, "The game is finished, and in the record book.")
            await self.pads.show_change(request, pad, page)

    @OnClick(PadDo.CARRY_ON)
    async def carry_on(self, request: Request, pad_id: int) -> None:
        async with self.pads.turn(pad_id):
            async with self.pads.edit(request, pad_id) as (pad, _):
                if not pad.can_carry_on:
                    raise Refusal("That game is not one that was finished early.")
                pad.stopped_after = None
            page = screens.more_screen(pad, "The game goes on.")
            await self.pads.show_change(request, pad, page)

    @OnClick(PadDo.REDATE)
    async def redate(self, request: Request, pad_id: int, seen: str, ended: int) -> None:
        """`seen` is the date that it had when they set out to change it, in whole seconds."""
        async with self.pads.turn(pad_id):
            async with self.pads.edit(request, pad_id) as (pad, _):
                if pad.ended is None:
                    raise Refusal("That game is being played on, so it has no date yet.")
                if not 0 < ended <= wall_time():
                    raise UnknownControl
                crossed = str(int(pad.ended)) != seen and int(pad.ended) != ended
                pad.ended = pad.ended if crossed else ended
            with suppress(Undelivered):
                await request.reply.show(redated_screen(pad_id, pad.ended, crossed=crossed))
            await self.pads.redraw(request, pad)

    @OnClick(PadDo.THROW_AWAY)
    async def confirm(self, request: Request, pad_id: int) -> None:
        await request.reply.show(screens.throw_away_screen(await self._own(request, pad_id)))

    @OnClick(PadDo.THROW_AWAY_NOW)
    async def throw_away(self, request: Request, pad_id: int) -> None:
        async with self.pads.turn(pad_id):
            pad = await self._own(request, pad_id)
            async with self.db.transaction() as tx:
                queries.delete(tx, pad_id)
                record_book.remove(tx, pad_id)
            await request.reply.show(screens.THROWN_AWAY)
            await self.pads.take_down(request, pad)

    def erase_person(self, tx: Transaction, user_id: int) -> None:
        queries.erase_person(tx, user_id)

    def forget_server(self, tx: Transaction, guild_id: int) -> None:
        queries.forget_server(tx, guild_id)

    async def _own(self, request: Request, pad_id: int) -> Pad:
        pad = await self.pads.get(request, pad_id, to_write=True)
        if not (await request.viewer()).may_throw_away(pad.ownership, request.place):
            others = ", or a member with **Manage Messages**," * request.place.has_moderators
            raise Refusal(f"Only whoever started this scorepad{others} can throw it away.")
        return pad
