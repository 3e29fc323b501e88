"""Tells people that the table is waiting for them, and takes each message away again."""

import logging
from dataclasses import dataclass, replace

import discord

from bot.discord_io.games.messages import Messages, Ping
from bot.discord_io.games.shown_games import ShownGame
from bot.discord_io.wire import permissions
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.model.quiet_hours import quiet_for
from bot.model.room import Pace, Room, Status
from bot.play import limits
from bot.play.registry import Rooms
from bot.runtime.clock import wall_time
from bot.storage.preferences import PreferenceStore
from bot.ui import pings
from bot.ui.access import VIEW

log = logging.getLogger(__name__)


@dataclass
class Pings:
    client: discord.Client
    rooms: Rooms
    preferences: PreferenceStore
    sender: Sender

    async def update(self, game: ShownGame, *, direct_only: bool = False) -> None:
        """One message for each person, since a ping is for that person alone."""
        room, messages = game.room, game.messages
        owed = {
            who: seat
            for who, seat in _holding_up(room, messages).items()
            if (await self.preferences.of(who)).pings
        }
        for ping in messages.pings:
            seat = owed.get(ping.user_id)
            if seat is not None and _stands(ping, room, seat):
                del owed[ping.user_id]
                if ping.deadline != limits.shown(room, seat) and (ping.direct or not direct_only):
                    await self._correct(game, room, ping, limits.shown(room, seat))
            elif ping.direct or not direct_only:
                await self._take_down(game, ping)
        shut_out = bool(messages.shut_out) or room.without_bot
        for user_id, seat in owed.items():
            await self._deliver(game, room, user_id, seat, shut_out=shut_out)
        for ping in game.messages.pings:
            if ping.cue == room.cue:
                await self.rooms.note_told(room, ping.user_id)

    async def _deliver(
        self, game: ShownGame, room: Room, user_id: int, seat: int, *, shut_out: bool
    ) -> None:
        chosen, bounced = await self.preferences.of(user_id), False
        if quiet_for(chosen.quiet, wall_time()):
            return
        if chosen.by_dm or room.takes_dms.get(user_id):
            try:
                await self._put_up(game, room, seat, user_id, await self.sender.dm_channel(user_id))
                return
            except Undelivered as error:  # It must not be taken for trouble with the channel.
                if error.trouble is Trouble.PASSING:
                    raise
                log.info("game %d: a ping could not go by DM: %s", room.id, error)
                bounced = error.trouble is Trouble.DMS_CLOSED
        if not shut_out:
            assert room.channel_id
            await self._put_up(game, room, seat, user_id, room.channel_id, bounced=bounced)
        if bounced:
            chosen = await self.preferences.of(user_id)
            await self.preferences.set(user_id, replace(chosen, by_dm=False))
            if room.without_bot:
                async with self.rooms.edit(room.id) as edited:
                    edited.takes_dms[user_id] = False

    async def _correct(self, game: ShownGame, room: Room, ping: Ping, deadline: int) -> None:
        notice = pings.ping(room, ping.user_id, direct=ping.direct, bounced=ping.bounced)
        try:
            await self.sender.reword(ping.posted, notice)
        except Undelivered as error:
            if error.trouble is Trouble.PASSING:
                raise

        def note(messages: Messages) -> None:
            for each in messages.pings:
                if each.posted == ping.posted:
                    each.deadline = deadline

        await game.change(note)

    async def _take_down(self, game: ShownGame, ping: Ping) -> None:
        if VIEW in permissions.lacking_in(self.client, ping.posted.channel_id):
            return  # It is kept in mind until the bot can see the channel again.
        if not await self.sender.remove(ping.posted):
            raise Undelivered(Trouble.PASSING, "a ping is still up")

        def forget(messages: Messages) -> None:
            messages.pings = [each for each in messages.pings if each.posted != ping.posted]

        await game.change(forget)

    async def _put_up(
        self,
        game: ShownGame,
        room: Room,
        seat: int,
        user_id: int,
        channel_id: int,
        *,
        bounced: bool = False,
    ) -> None:
        direct = channel_id != room.channel_id
        notice = pings.ping(room, user_id, direct=direct, bounced=bounced)
        posted = await self.sender.notify(channel_id, notice, purpose=room.cue)
        ping = Ping(
            posted=posted,
            user_id=user_id,
            cue=room.cue,
            direct=direct,
            bounced=bounced,
            warning=limits.is_warned(room, seat),
            deadline=limits.shown(room, seat),
        )
        try:
            await game.change(lambda messages: messages.pings.append(ping))
        except Exception:
            await self.sender.remove(posted)  # Or else nothing ever would.
            raise


def _stands(ping: Ping, room: Room, seat: int) -> bool:
    """A reminder takes the place of a ping, since only a new message makes a phone ring."""
    in_place = ping.direct or ping.posted.channel_id == room.channel_id
    return in_place and (ping.cue, ping.warning) == (room.cue, limits.is_warned(room, seat))


def _holding_up(room: Room, messages: Messages) -> dict[int, int]:
    """The people who are holding others up and may not know it, or are about to lose their turn.

    Each comes with their seat.
    """
    wait = room.wait
    watching = [who for who, panel in messages.panels.items() if not panel.stale]

    def is_unaware(user_id: int) -> bool:
        if wait.answered or user_id in wait.aware:
            return False
        if room.status is Status.LOBBY:
            return True
        # While all are still reading the scores nobody is held up, though a clock may be running.
        wanted = room.game.in_play or any(seat.ready for seat in room.seats)
        if len(room.people) < 2 or (not wanted and room.pace is Pace.FRIENDLY):
            return False
        return (wanted and wait.ping_due) or user_id not in watching

    def is_reminded(number: int) -> bool:
        return limits.is_warned(room, number) and not wait.limits[number].heeded

    return {
        person.id: number
        for number in limits.concerned(room)
        if (person := room.seats[number].person)
        if is_reminded(number) or is_unaware(person.id)
    }
