"""Keeps a table's public messages current: the table, the score sheets and the pings."""

import logging
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.discord_io import access
from bot.discord_io.sender import Sender
from bot.discord_io.sender import has_token
from bot.discord_io.pings import Pings
from bot.discord_io.reply import Reply
from bot.discord_io.slots import Chatter
from bot.discord_io.slots import Slot
from bot.discord_io.slots import scene
from bot.discord_io.trouble import Trouble
from bot.discord_io.trouble import Undelivered
from bot.play import presence
from bot.play.registry import Rooms
from bot.discord_io.messages import Posted
from bot.model.room import Room
from bot.model.room import Status
from bot.ui.access import UNLOCKED_THREAD
from bot.features.tables.screens import REQUEST_LAPSED
from bot.model.parts import Screen
from bot.ui.table import sheet_screen
from bot.ui.table import table_screen
from bot.storage.database import StorageError

log = logging.getLogger(__name__)

Note = Callable[[Room, Posted], None]


class Tables:
    def __init__(
        self,
        client: discord.Client,
        rooms: Rooms,
        pings: Pings,
        sender: Sender,
        chatter: Chatter,
    ) -> None:
        self._client = client
        self._rooms = rooms
        self._pings = pings
        self._sender = sender
        self._chatter = chatter

    async def answer(self, slot: Slot, reply: Reply, game_id: int) -> None:
        """Answer with the table: in place if it was clicked, or else at the foot of the channel."""
        async with slot.turn_of(reply) as overtaken:
            room = await self._rooms.get(game_id)
            in_place = room.table is not None and room.table.message_id == reply.clicked
            if in_place and overtaken:
                return
            screen, words = table_screen(room), room.no_pictures
            slot.shown = None
            try:
                if in_place:
                    posted = await reply.update(screen, in_words=words)
                else:
                    posted = await reply.send(screen, public=True, in_words=words)
            except Undelivered as error:
                # The sync that follows every click knows what to do about each trouble.
                log.warning("game %d move %d: table not shown: %s", room.id, room.game.step, error)
                if room.table and (not in_place or error.trouble is Trouble.CANNOT_EDIT):
                    slot.to_replace = room.table.message_id
                if not in_place:
                    await reply.send(["Discord refused the table as my answer, so I will post it."])
                return

            def keep_table(edited: Room, posted: Posted) -> None:
                edited.table, edited.refused_at = posted, edited.refused_at if in_place else None

            if in_place:
                with suppress(StorageError):  # The older token serves, or else the bot's own.
                    await self._note(room, posted, keep_table, new=False)
            else:
                await self._note(room, posted, keep_table, new=True)
                await self._remove_table(slot, room)
            slot.shown = scene(room)

    def will_post(self, slot: Slot, room: Room) -> bool:
        """Whether the next sync puts a new message at the foot of the channel."""
        if room.owes_a_post or _is_done_for(slot, room):
            return True
        return slot.shown != scene(room) and self._must_come_down(room)

    async def sync(self, slot: Slot, game_id: int) -> None:
        async with slot.lock:
            await self._drop_lapsed_request(game_id)
            for _ in Trouble:
                room = await self._rooms.get(game_id)
                if room.shut_out and not has_token(room.table):
                    return
                try:
                    await self._write(slot, room)
                    await self._pings.sync(game_id)
                    return
                except Undelivered as error:
                    log.warning("game %d move %d: %s", room.id, room.game.step, error)
                    if not await self._cope(room, error):
                        return

    async def _drop_lapsed_request(self, game_id: int) -> None:
        room = await self._rooms.get(game_id)
        if (asked := room.seat_request) and not presence.open_request(room):
            async with self._rooms.edit(game_id) as edited:
                if edited.seat_request == asked:
                    edited.seat_request = None
            await self._sender.amend(asked.panel, [REQUEST_LAPSED])

    async def _write(self, slot: Slot, room: Room) -> None:
        while room.owes_a_post and room.sheets_posted < len(room.game.finished):
            sheet = sheet_screen(room, room.sheets_posted)

            def leave_sheet(edited: Room, _: Posted) -> None:
                edited.table = None
                edited.sheets_posted += 1

            afresh = self._chatter.buries(room.table)
            await self._put(slot, room, sheet, leave_sheet, afresh=afresh)
            room = await self._rooms.get(room.id)

        showing = scene(room)
        if not self.will_post(slot, room) and (room.table is None or slot.shown == showing):
            return
        afresh = self._must_come_down(room)

        def keep_table(edited: Room, posted: Posted) -> None:
            edited.table = posted
            if afresh:
                edited.table_posted_at = (room.game.table.number, room.game.table.turns_played)

        await self._put(slot, room, table_screen(room), keep_table, afresh=afresh)
        slot.shown = showing

    async def _put(
        self, slot: Slot, room: Room, screen: Screen, note: Note, *, afresh: bool
    ) -> None:
        """Write over the table's message, or replace it with a new one, and `note` the result."""
        assert room.channel_id
        if room.table and not afresh and not _is_done_for(slot, room):
            try:
                await self._sender.edit(room.table, screen, in_words=room.no_pictures)
            except Undelivered as error:
                # A token may be unable to find a message that is still there.
                if error.trouble is Trouble.MESSAGE_GONE and not has_token(room.table):
                    slot.deleted = room.table.message_id
                elif error.trouble in (Trouble.MESSAGE_GONE, Trouble.CANNOT_EDIT):
                    slot.to_replace = room.table.message_id
                else:
                    raise
                if not _needs_a_table(room):
                    return
            else:
                await self._note(room, room.table, note, new=False)
                return
        posted = await self._sender.post(
            room.channel_id, screen, in_words=room.no_pictures, purpose=f"table {room.id}"
        )
        await self._note(room, posted, note, new=True)
        await self._remove_table(slot, room)

    async def _note(self, room: Room, posted: Posted, note: Note, *, new: bool) -> None:
        """Save a message. A new one that the room cannot keep is taken back, lest it double."""
        kept = False
        try:
            async with self._rooms.edit(room.id) as edited:
                if edited.channel_id == posted.channel_id:
                    note(edited, posted)
            kept = edited.channel_id == posted.channel_id
        finally:
            if new and not kept:
                await self._sender.remove(posted)

    async def _remove_table(self, slot: Slot, room: Room) -> None:
        if room.table and room.table.message_id != slot.deleted:
            await self._sender.remove(room.table)

    def _must_come_down(self, room: Room) -> bool:
        """A buried table is posted again, but at most once a round."""
        if room.status is not Status.PLAYING or room.shut_out:
            return False
        number, turn = room.table_posted_at
        table = room.game.table
        rested = table.number != number or table.turns_played - turn >= room.rules.players
        return rested and self._chatter.buries(room.table)

    async def _cope(self, tried: Room, error: Undelivered) -> bool:
        """Adapt the room to a trouble, and say whether to try again at once."""
        async with self._rooms.edit(tried.id) as room:
            channel_id = room.channel_id or 0
            match error.trouble:
                case _ if room.channel_id != tried.channel_id:  # It has been resumed elsewhere.
                    return True
                case Trouble.TOKEN_DEAD if room.table and room.table.token:
                    room.table.token = None
                    return True
                case Trouble.AUTOMOD if not room.masked:
                    room.masked = True
                    return True
                case Trouble.NO_ACCESS if missing := access.why_refused(self._client, channel_id):
                    room.shut_out = missing
                case Trouble.NO_ACCESS if not room.no_pictures:
                    room.no_pictures, room.refused_at = True, room.cue
                    return True
                case Trouble.NO_ACCESS:
                    room.shut_out = access.LIKELIEST
                    room.no_pictures, room.refused_at = False, room.cue
                case Trouble.LOCKED | Trouble.CANNOT_EDIT:
                    room.shut_out, room.refused_at = [UNLOCKED_THREAD], room.cue
                case Trouble.CHANNEL_GONE:
                    presence.lose_channel(room, "its channel is gone")
                case _:
                    raise error
        return False


def _needs_a_table(room: Room) -> bool:
    """A closed table that cannot be edited is left as it is."""
    return room.open or room.owes_a_post


def _is_done_for(slot: Slot, room: Room) -> bool:
    """Whether the table's message is known to need a successor."""
    if room.table is None or not _needs_a_table(room):
        return False
    return room.table.message_id in (slot.to_replace, slot.deleted)
