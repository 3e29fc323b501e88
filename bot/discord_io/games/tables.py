"""Keeps a table's public messages current: the table, the score sheets and the pings."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

import discord

from bot.discord_io.games.messages import MessageRecords, Messages
from bot.discord_io.games.pings import Pings, has_work
from bot.discord_io.games.slots import Scene, Slot, scene
from bot.discord_io.wire import permissions
from bot.discord_io.wire.chatter import Chatter
from bot.discord_io.wire.posted import Posted
from bot.discord_io.wire.reply import Reply
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.model.parts import Screen, lines
from bot.model.room import Room, Status
from bot.play import endings, seat_requests
from bot.play.registry import Rooms
from bot.storage.database import StorageError
from bot.ui.access import LIKELIEST, UNLOCKED_THREAD
from bot.ui.table import sheet_screen, table_screen

log = logging.getLogger(__name__)

REQUEST_LAPSED = "That seat is no longer on offer. **Take a seat** on the table shows any that are."

WRITES_AT_ONCE = 100
"""Of tables that no token reaches, which wait for the rate limit. Any more wait undrawn."""

Note = Callable[[Messages, Posted], None]


class HasEpilogue(Protocol):
    async def epilogue(self, room: Room) -> str: ...


@dataclass
class Tables:
    client: discord.Client
    rooms: Rooms
    records: MessageRecords
    pings: Pings
    sender: Sender
    chatter: Chatter
    features: Sequence[HasEpilogue]
    _writing: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(WRITES_AT_ONCE))

    async def answer(self, slot: Slot, reply: Reply, game_id: int) -> None:
        """Answer with the table: in place if it was clicked, or else at the foot of the channel."""
        async with slot.turn_of(reply) as overtaken:
            room, messages = await self._now(game_id)
            old = messages.table
            in_place = old is not None and old.message_id == reply.clicked
            if in_place and overtaken:
                return
            screen, words = await self._screen(room, messages), messages.no_pictures
            slot.shown = None
            try:
                if in_place:
                    posted = await reply.update(screen, in_words=words)
                else:
                    posted = await reply.send(screen, public=True, in_words=words)
            except Undelivered as error:
                # The sync that follows every click knows what to do about each trouble.
                log.warning("game %d move %d: table not shown: %s", room.id, room.game.step, error)
                if old and (not in_place or error.trouble is Trouble.CANNOT_EDIT):
                    slot.to_replace = old.message_id
                if not in_place:
                    await reply.send(["Discord refused the table as my answer, so I will post it."])
                return

            def keep_table(edited: Messages, posted: Posted) -> None:
                edited.table, edited.refused_at = posted, edited.refused_at if in_place else None

            if in_place:
                with suppress(StorageError):  # The older token serves, or else the bot's own.
                    await self._note(room, posted, keep_table, new=False)
            else:
                await self._note(room, posted, keep_table, new=True)
                await self._remove(slot, old)
            slot.shown = scene(room, messages)

    def will_post(self, slot: Slot, room: Room, messages: Messages) -> bool:
        """Whether the next sync puts a new message at the foot of the channel."""
        if messages.owes_a_post(room) or _is_done_for(slot, room, messages):
            return True
        return self._must_come_down(room, messages) and slot.shown != scene(room, messages)

    def is_current(self, slot: Slot, room: Room, messages: Messages, showing: Scene) -> bool:
        """Whether `sync` would find nothing to do, as after a meld."""
        if slot.busy or slot.shown != showing or messages.askers:
            return False
        return not self.will_post(slot, room, messages) and not has_work(room, messages)

    async def sync(self, slot: Slot, game_id: int) -> None:
        async with slot.lock, self._turn_to_write(slot, *await self._now(game_id)):
            await self._drop_lapsed_requests(*await self._now(game_id))
            for _ in Trouble:
                room, messages = await self._now(game_id)
                reachable = not messages.shut_out or (messages.table and messages.table.has_token)
                if slot.reserved:
                    return
                if not reachable:
                    await self.pings.sync(room, direct_only=True)
                    return
                try:
                    await self._write(slot, room, messages)
                    await self.pings.sync(await self.rooms.get(game_id))
                    return
                except Undelivered as error:
                    log.warning("game %d move %d: %s", room.id, room.game.step, error)
                    if not await self._cope(room, error):
                        return

    async def lose_channel(self, game_id: int, because: str, if_still_in: int | None) -> None:
        def lost(messages: Messages) -> None:
            if if_still_in in (None, room.channel_id):
                messages.lose_channel()

        async with self.rooms.edit(game_id, partial(self.records.beside, change=lost)) as room:
            if room.open and if_still_in in (None, room.channel_id):
                endings.close(room, Status.SHELVED, because)

    async def _now(self, game_id: int) -> tuple[Room, Messages]:
        room = await self.rooms.get(game_id)
        return room, await self.records.of(room)

    async def _screen(self, room: Room, messages: Messages) -> Screen:
        series = ""
        if room.status in (Status.LOBBY, Status.OVER):
            series = lines(*[await feature.epilogue(room) for feature in self.features])
        return table_screen(room, series, messages.shut_out, in_words=messages.no_pictures)

    def _turn_to_write(
        self, slot: Slot, room: Room, messages: Messages
    ) -> AbstractAsyncContextManager[None]:
        by_token = messages.table and messages.table.has_token
        return nullcontext() if by_token or slot.shown == scene(room, messages) else self._writing

    async def _drop_lapsed_requests(self, room: Room, messages: Messages) -> None:
        lapsed = {
            who: at
            for who, at in messages.askers.items()
            if not seat_requests.request_of(room, who)
        }

        def forget(edited: Messages) -> None:
            edited.askers = {who: at for who, at in edited.askers.items() if lapsed.get(who) != at}

        for posted in lapsed.values():
            await self.records.change(room, forget)
            await self.sender.amend(posted, [REQUEST_LAPSED])

    async def _write(self, slot: Slot, room: Room, messages: Messages) -> None:
        def leave_sheet(edited: Messages, _: Posted) -> None:
            edited.table = None
            edited.sheets_posted += 1

        while messages.owes_a_post(room) and messages.sheets_posted < len(room.game.finished):
            sheet, buried = (
                sheet_screen(room, messages.sheets_posted),
                self.chatter.buries(messages.table),
            )
            await self._put(slot, room, messages, sheet, leave_sheet, afresh=buried)
            room, messages = await self._now(room.id)

        showing = scene(room, messages)
        is_current = messages.table is None or slot.shown == showing
        if is_current and not self.will_post(slot, room, messages):
            return
        afresh = self._must_come_down(room, messages)

        def keep_table(edited: Messages, posted: Posted) -> None:
            edited.table = posted
            if afresh:
                edited.table_posted_at = (room.game.table.number, room.game.table.turns_played)

        await self._put(
            slot, room, messages, await self._screen(room, messages), keep_table, afresh=afresh
        )
        slot.shown = showing

    async def _put(
        self,
        slot: Slot,
        room: Room,
        messages: Messages,
        screen: Screen,
        note: Note,
        *,
        afresh: bool,
    ) -> None:
        """Write over the table's message, or replace it with a new one, and `note` the result."""
        assert room.channel_id
        old, words = messages.table, messages.no_pictures
        if old and not afresh and not _is_done_for(slot, room, messages):
            try:
                await self.sender.edit(old, screen, in_words=words)
            except Undelivered as error:
                # A token may be unable to find a message that is still there.
                if error.trouble is Trouble.MESSAGE_GONE and not old.has_token:
                    slot.deleted = old.message_id
                elif error.trouble in (Trouble.MESSAGE_GONE, Trouble.CANNOT_EDIT):
                    slot.to_replace = old.message_id
                else:
                    raise
                if not _is_done_for(slot, room, messages):
                    return
            else:
                await self._note(room, old, note, new=False)
                return
        purpose = f"table {room.id}"
        posted = await self.sender.post(room.channel_id, screen, in_words=words, purpose=purpose)
        await self._note(room, posted, note, new=True)
        await self._remove(slot, old)

    async def _note(self, room: Room, posted: Posted, note: Note, *, new: bool) -> None:
        """Save a message. A new one that cannot be kept is taken back, lest it double."""
        kept = False
        try:
            kept = await self.records.change(
                room, lambda edited: note(edited, posted), posted.channel_id
            )
        finally:
            if new and not kept:
                await self.sender.remove(posted)

    async def _remove(self, slot: Slot, table: Posted | None) -> None:
        if table and table.message_id != slot.deleted:
            await self.sender.remove(table)

    def _must_come_down(self, room: Room, messages: Messages) -> bool:
        """A buried table is posted again, but at most once a round."""
        if room.status is not Status.PLAYING or messages.shut_out:
            return False
        number, turn = messages.table_posted_at
        table = room.game.table
        rested = table.number != number or table.turns_played - turn >= room.rules.players
        return rested and self.chatter.buries(messages.table)

    async def _cope(self, tried: Room, error: Undelivered) -> bool:
        """Adapt to a trouble, and say whether to try again at once."""
        room, messages = await self._now(tried.id)
        channel_id = tried.channel_id or 0

        async def note(**fields: object) -> None:
            await self.records.change(room, lambda edited: vars(edited).update(fields), channel_id)

        match error.trouble:
            case _ if room.channel_id != channel_id:  # It has been resumed elsewhere.
                return True
            case Trouble.TOKEN_DEAD if messages.table and messages.table.token:
                await note(table=messages.table.model_copy(update={"token": None}))
                return True
            case Trouble.AUTOMOD if not tried.masked:
                async with self.rooms.edit(room.id) as edited:
                    edited.masked = True
                return True
            case Trouble.NO_ACCESS if missing := permissions.why_refused(self.client, channel_id):
                await note(shut_out=missing)
            case Trouble.NO_ACCESS if not messages.no_pictures:
                await note(no_pictures=True, refused_at=room.cue)
                return True
            case Trouble.NO_ACCESS:
                await note(shut_out=LIKELIEST, no_pictures=False, refused_at=room.cue)
            case Trouble.LOCKED | Trouble.CANNOT_EDIT:
                await note(shut_out=[UNLOCKED_THREAD], refused_at=room.cue)
            case Trouble.CHANNEL_GONE:
                await self.lose_channel(room.id, "its channel is gone", channel_id)
            case _:
                raise error
        return False


def _is_done_for(slot: Slot, room: Room, messages: Messages) -> bool:
    """Whether the table's message needs a successor. That of a closed table never does."""
    if messages.table is None or not (room.open or messages.owes_a_post(room)):
        return False
    return messages.table.message_id in (slot.to_replace, slot.deleted)
