"""Keeps a table's public messages current: the table, the score sheets and the turn ping."""

import logging
from collections.abc import Callable

import discord

from bot.delivery import access
from bot.delivery.courier import Courier, has_token
from bot.delivery.reply import Reply
from bot.delivery.stage import Chatter, Slot, scene
from bot.delivery.trouble import Trouble, Undelivered
from bot.rooms import presence
from bot.rooms.registry import Rooms
from bot.rooms.room import Posted, Room, Status
from bot.screens.parts import Screen
from bot.screens.table import ping_screen, sheet_screen, table_screen
from bot.storage.preferences import PreferenceStore

log = logging.getLogger(__name__)


class Tables:
    def __init__(
        self,
        client: discord.Client,
        rooms: Rooms,
        preferences: PreferenceStore,
        courier: Courier,
        chatter: Chatter,
    ) -> None:
        self._client = client
        self._rooms = rooms
        self._preferences = preferences
        self._courier = courier
        self._chatter = chatter

    async def answer(self, slot: Slot, reply: Reply, game_id: int) -> None:
        """Answer with the table: in place if it was clicked, or else at the foot of the channel."""
        async with slot.lock:
            room = await self._rooms.get(game_id)
            in_place = room.table is not None and room.table.message_id == reply.clicked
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
                return
            slot.shown = scene(room)
            async with self._rooms.edit(game_id) as edited:
                edited.table = posted
            if not in_place:
                await self._courier.remove(room.table)

    def will_post(self, slot: Slot, room: Room) -> bool:
        """Whether the next sync puts a new message at the foot of the channel."""
        return room.owes_a_post or (slot.shown != scene(room) and self._must_come_down(room))

    async def sync(self, slot: Slot, game_id: int) -> None:
        async with slot.lock:
            for _ in Trouble:
                room = await self._rooms.get(game_id)
                if room.shut_out and not has_token(room.table):
                    return
                try:
                    await self._write(slot, room)
                    await self._ping(await self._rooms.get(game_id))
                    return
                except Undelivered as error:
                    log.warning("game %d move %d: %s", room.id, room.game.step, error)
                    if not await self._cope(game_id, error):
                        return

    async def _write(self, slot: Slot, room: Room) -> None:
        while room.owes_a_post and room.sheets_posted < len(room.game.finished):
            sheet = sheet_screen(room, room.sheets_posted)

            def leave_sheet(edited: Room, _: Posted) -> None:
                edited.table = None
                edited.sheets_posted += 1

            await self._put(room, sheet, leave_sheet, afresh=self._chatter.buries(room.table))
            room = await self._rooms.get(room.id)

        showing = scene(room)
        if not room.owes_a_post and (room.table is None or slot.shown == showing):
            return
        afresh = self._must_come_down(room)

        def keep_table(edited: Room, posted: Posted) -> None:
            edited.table = posted
            if afresh:
                edited.table_posted_at = (room.game.table.number, room.game.table.turns_played)

        await self._put(room, table_screen(room), keep_table, afresh=afresh)
        slot.shown = showing

    async def _put(
        self, room: Room, screen: Screen, note: Callable[[Room, Posted], None], *, afresh: bool
    ) -> None:
        """Write over the table's message, or replace it with a new one, and `note` the result."""
        assert room.channel_id
        posted = None if afresh else room.table
        if posted:
            try:
                await self._courier.edit(posted, screen, in_words=room.no_pictures)
            except Undelivered as error:
                if error.trouble not in (Trouble.MESSAGE_GONE, Trouble.CANNOT_EDIT):
                    raise
                if not (room.open or room.owes_a_post):
                    return
                posted = None
        replaced = room.table if posted is None else None
        posted = posted or await self._courier.post(
            room.channel_id, screen, in_words=room.no_pictures
        )
        async with self._rooms.edit(room.id) as edited:
            if edited.channel_id == room.channel_id:
                note(edited, posted)
        await self._courier.remove(replaced)

    def _must_come_down(self, room: Room) -> bool:
        """A buried table is posted again, but at most once a round."""
        if room.status is not Status.PLAYING or room.shut_out:
            return False
        number, turn = room.table_posted_at
        table = room.game.table
        rested = table.number != number or table.turns_played - turn >= room.rules.players
        return rested and self._chatter.buries(room.table)

    async def _ping(self, room: Room) -> None:
        user_id = _to_ping(room)
        cue = f"{room.cue}/{user_id}"
        if room.ping and room.pinged != cue:
            await self._courier.remove(room.ping)
            async with self._rooms.edit(room.id) as edited:
                edited.ping = None
        if user_id is None or room.pinged == cue or room.shut_out or not room.channel_id:
            return
        if (await self._preferences.of(user_id)).pings:
            ping = await self._courier.post(
                room.channel_id, ping_screen(room, user_id), ping=user_id
            )
            async with self._rooms.edit(room.id) as edited:
                edited.ping, edited.pinged = ping, cue

    async def _cope(self, game_id: int, error: Undelivered) -> bool:
        """Adapt the room to a trouble, and say whether to try again at once."""
        async with self._rooms.edit(game_id) as room:
            match error.trouble:
                case Trouble.TOKEN_DEAD if room.table and room.table.token:
                    room.table.token = None
                    return True
                case Trouble.AUTOMOD if not room.masked:
                    room.masked = True
                    return True
                case Trouble.NO_ACCESS if not room.no_pictures:
                    room.no_pictures, room.refused_at = True, room.cue
                    return True
                case Trouble.NO_ACCESS:
                    room.shut_out = access.lacking_in(self._client, room.channel_id or 0)
                    room.no_pictures, room.refused_at = False, room.cue
                case Trouble.LOCKED:
                    room.shut_out, room.refused_at = [access.UNLOCKED_THREAD], room.cue
                case Trouble.CHANNEL_GONE:
                    presence.lose_channel(room)
                case _:
                    raise error
        return False


def _to_ping(room: Room) -> int | None:
    """The one person who is holding others up and may not know it."""
    if len(room.people) < 2 or not room.awaited or room.wait.answered:
        return None
    if not room.game.in_play and not any(seat.ready for seat in room.seats):
        return None
    seat = room.seats[room.awaited[0]]
    watching = has_token(seat.panel) and not (seat.panel and seat.panel.stale)
    return seat.person.id if seat.person and (room.wait.ping_due or not watching) else None
