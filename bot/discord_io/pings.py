"""Tells people that the table is waiting for them, and takes each message away again."""

import discord

from bot.discord_io import access
from bot.discord_io.sender import Sender
from bot.discord_io.sender import has_token
from bot.discord_io.trouble import Trouble
from bot.discord_io.trouble import Undelivered
from bot.play.registry import Rooms
from bot.model.room import Pace
from bot.discord_io.messages import Ping
from bot.model.room import Room
from bot.model.room import Seat
from bot.ui import table
from bot.ui.access import VIEW
from bot.storage.preferences import PreferenceStore


class Pings:
    def __init__(
        self, client: discord.Client, rooms: Rooms, preferences: PreferenceStore, sender: Sender
    ) -> None:
        self._client = client
        self._rooms = rooms
        self._preferences = preferences
        self._sender = sender

    async def sync(self, game_id: int) -> None:
        """One message for each person, since a ping is for that person alone."""
        room = await self._rooms.get(game_id)
        owed = [each for each in _holding_up(room) if (await self._preferences.of(each)).pings]
        for ping in room.pings:
            if ping.cue == room.cue and ping.user_id in owed:
                owed.remove(ping.user_id)
            else:
                await self._take_down(game_id, ping)
        for user_id in () if room.shut_out else owed:
            await self._put_up(room, user_id)

    async def _take_down(self, game_id: int, ping: Ping) -> None:
        if VIEW in access.lacking_in(self._client, ping.posted.channel_id):
            return  # It is kept in mind until the bot can see the channel again.
        if not await self._sender.remove(ping.posted):
            raise Undelivered(Trouble.PASSING, "a ping is still up")
        async with self._rooms.edit(game_id) as room:
            room.pings = [each for each in room.pings if each.posted != ping.posted]

    async def _put_up(self, room: Room, user_id: int) -> None:
        assert room.channel_id
        posted = await self._sender.notify(
            room.channel_id, table.ping(room, user_id), purpose=room.cue
        )
        try:
            async with self._rooms.edit(room.id) as edited:
                cue = room.cue if edited.channel_id == room.channel_id else ""
                edited.pings.append(Ping(posted=posted, user_id=user_id, cue=cue))
        except Exception:
            await self._sender.remove(posted)  # Or else nothing ever would.
            raise


def _holding_up(room: Room) -> list[int]:
    """The people who are holding others up and may not know it."""
    if len(room.people) < 2 or room.wait.answered:
        return []
    # While all are still reading the scores nobody is held up, though a clock may be running.
    wanted = room.game.in_play or any(seat.ready for seat in room.seats)
    if not wanted and room.pace is Pace.FRIENDLY:
        return []
    return [
        seat.person.id
        for seat in (room.seats[number] for number in room.awaited)
        if seat.person and seat.person.id not in room.wait.aware
        if (wanted and room.wait.ping_due) or not _is_watching(seat)
    ]


def _is_watching(seat: Seat) -> bool:
    return seat.panel is not None and has_token(seat.panel) and not seat.panel.stale
