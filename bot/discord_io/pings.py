"""Tells people that the table is waiting for them, and takes each message away again."""

from dataclasses import dataclass

import discord

from bot.discord_io import access
from bot.discord_io.messages import MessageRecords, Messages, Ping
from bot.discord_io.sender import Sender
from bot.discord_io.trouble import Trouble, Undelivered
from bot.model.room import Pace, Room
from bot.storage.preferences import PreferenceStore
from bot.ui import table
from bot.ui.access import VIEW


@dataclass
class Pings:
    client: discord.Client
    records: MessageRecords
    preferences: PreferenceStore
    sender: Sender

    async def sync(self, room: Room) -> None:
        """One message for each person, since a ping is for that person alone."""
        messages = await self.records.of(room)
        owed = [
            who for who in _holding_up(room, messages) if (await self.preferences.of(who)).pings
        ]
        for ping in messages.pings:
            if (ping.cue, ping.posted.channel_id) == (
                room.cue,
                room.channel_id,
            ) and ping.user_id in owed:
                owed.remove(ping.user_id)
            else:
                await self._take_down(room, ping)
        for user_id in () if messages.shut_out else owed:
            await self._put_up(room, user_id)

    async def _take_down(self, room: Room, ping: Ping) -> None:
        if VIEW in access.lacking_in(self.client, ping.posted.channel_id):
            return  # It is kept in mind until the bot can see the channel again.
        if not await self.sender.remove(ping.posted):
            raise Undelivered(Trouble.PASSING, "a ping is still up")

        def forget(messages: Messages) -> None:
            messages.pings = [each for each in messages.pings if each.posted != ping.posted]

        await self.records.change(room, forget)

    async def _put_up(self, room: Room, user_id: int) -> None:
        assert room.channel_id
        posted = await self.sender.notify(
            room.channel_id, table.ping(room, user_id), purpose=room.cue
        )
        ping = Ping(posted=posted, user_id=user_id, cue=room.cue)
        try:
            await self.records.change(room, lambda messages: messages.pings.append(ping))
        except Exception:
            await self.sender.remove(posted)  # Or else nothing ever would.
            raise


def _holding_up(room: Room, messages: Messages) -> list[int]:
    """The people who are holding others up and may not know it."""
    if len(room.people) < 2 or room.wait.answered:
        return []
    # While all are still reading the scores nobody is held up, though a clock may be running.
    wanted = room.game.in_play or any(seat.ready for seat in room.seats)
    if not wanted and room.pace is Pace.FRIENDLY:
        return []
    watching = [who for who, panel in messages.panels.items() if not panel.stale]
    return [
        person.id
        for person in (room.seats[number].person for number in room.awaited)
        if person and person.id not in room.wait.aware
        if (wanted and room.wait.ping_due) or person.id not in watching
    ]
