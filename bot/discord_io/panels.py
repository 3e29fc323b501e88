"""Keeps each player's panel current."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.discord_io.sender import Sender
from bot.discord_io.sender import has_token
from bot.discord_io.reply import Reply
from bot.discord_io.slots import Chatter
from bot.discord_io.slots import Slot
from bot.discord_io.slots import scene
from bot.discord_io.trouble import Trouble
from bot.discord_io.trouble import Undelivered
from bot.runtime.errors import Refusal
from bot.play.registry import Rooms
from bot.model.room import Kind
from bot.discord_io.messages import Posted
from bot.model.room import Presence
from bot.model.room import Room
from bot.model.room import Status
from bot.model.kinds import PanelExtras
from bot.ui.panel import panel_screen
from bot.model.parts import Screen
from bot.storage.database import StorageError
from bot.storage.preferences import PreferenceStore

log = logging.getLogger(__name__)

Trimmer = Callable[[Room, int, int | None], Awaitable[PanelExtras]]
"""Given a room, a seat and the server in which its panel is read."""

_TOKEN_GAIN_WORTH_A_WRITE = 60
_AVOIDABLE = {Trouble.NO_ACCESS, Trouble.CANNOT_EDIT, Trouble.AUTOMOD}
"""By writing in words, in a new message, and without names."""


class Panels:
    def __init__(
        self,
        rooms: Rooms,
        preferences: PreferenceStore,
        sender: Sender,
        chatter: Chatter,
        trim: Trimmer,
    ) -> None:
        self._rooms = rooms
        self._preferences = preferences
        self._sender = sender
        self._chatter = chatter
        self._trim = trim

    async def answer(self, slot: Slot, reply: Reply, game_id: int, notice: str) -> None:
        """Answer an interaction with its user's panel, which becomes the one kept current."""
        async with slot.turn_of(reply) as overtaken:
            if notice or not (overtaken and reply.on_private):
                await self._answer(slot, reply, game_id, notice)
        await reply.acknowledge()

    async def sync(self, slot: Slot, game_id: int, user_id: int) -> None:
        """Bring a panel up to date through the token of its last click."""
        async with slot.lock:
            room = await self._rooms.get(game_id)
            number = room.seat_of(user_id)
            panel = None if number is None else room.seats[number].panel
            if number is None or panel is None or room.status is Status.LOBBY:
                return
            if panel.message_id is None and panel.token in self._sender.tokens.unanswered:
                return  # That click publishes once it is answered.
            kept: Posted | None = None
            if has_token(panel) and (panel.message_id or room.open):
                kept = await self._write_somehow(slot, room, number, panel)
            if panel.stale or not room.open or room.seats[number].presence is Presence.LEFT:
                kept = None
            if kept != panel:
                await self._remember(game_id, user_id, kept)

    async def _answer(self, slot: Slot, reply: Reply, game_id: int, notice: str) -> None:
        user_id = reply.interaction.user.id
        room = await self._rooms.get(game_id)
        number = room.seat_of(user_id)
        if number is None:
            raise Refusal("You no longer have a seat in this game.")
        slot.shown = None
        try:
            posted = await reply.show(
                await self._screen(room, number, reply.interaction.guild_id, notice)
            )
        except Undelivered as error:
            if error.trouble is not Trouble.AUTOMOD or room.masked:
                raise
            room = await self._masked(room)
            posted = await reply.show(
                await self._screen(room, number, reply.interaction.guild_id, notice)
            )
        slot.shown = (scene(room), False)
        old = room.seats[number].panel
        same = old is not None and old.message_id == posted.message_id
        if (
            old
            and same
            and not old.stale
            and posted.expires - old.expires < _TOKEN_GAIN_WORTH_A_WRITE
        ):
            return
        if room.open:
            # They have their answer. If this is not saved, the old panel is still kept current.
            with suppress(StorageError):
                await self._remember(game_id, user_id, posted)
                if not same:
                    await self._sender.remove(old, private=True)

    async def _write_somehow(
        self, slot: Slot, room: Room, number: int, panel: Posted
    ) -> Posted | None:
        """None if Discord will have it in no way. Their next click then gives a fresh panel."""
        met: set[Trouble] = set()
        while True:
            try:
                return await self._write(slot, room, number, panel, met)
            except Undelivered as error:
                if error.trouble is Trouble.PASSING:
                    raise
                if error.trouble not in _AVOIDABLE - met:
                    log.info("game %d move %d: a panel is lost: %s", room.id, room.game.step, error)
                    return None
                met.add(error.trouble)
                if error.trouble is Trouble.AUTOMOD:
                    room = await self._masked(room)

    async def _write(
        self, slot: Slot, room: Room, number: int, panel: Posted, met: set[Trouble]
    ) -> Posted:
        person = room.seats[number].person
        assert person
        showing = (scene(room), panel.stale)
        buried = self._is_buried(room, number, panel) and slot.brought_down != room.cue
        if slot.shown == showing and panel.message_id and not buried:
            return panel

        screen = await self._screen(room, number, room.guild_id, stale=panel.stale)
        words = Trouble.NO_ACCESS in met or (await self._preferences.of(person.id)).text_mode
        if buried or not panel.message_id or Trouble.CANNOT_EDIT in met:
            old, panel = panel, await self._sender.whisper(panel, screen, in_words=words)
            slot.brought_down = room.cue
            await self._sender.remove(old, private=True)
        else:
            await self._sender.edit(panel, screen, in_words=words)
        slot.shown = showing
        return panel

    def _is_buried(self, room: Room, number: int, panel: Posted) -> bool:
        """Whether their turn has come, and finds the panel pushed up by chat or by the table."""
        if room.kind is not Kind.TABLE or not room.game.in_play or panel.stale:
            return False
        if room.awaited != [number] or room.wait.answered:
            return False
        table_id = room.table.message_id if room.table else None
        return self._chatter.buries(panel) or (table_id or 0) > (panel.message_id or 0)

    async def _screen(
        self,
        room: Room,
        number: int,
        guild_id: int | None,
        notice: str = "",
        *,
        stale: bool = False,
    ) -> Screen:
        extras = await self._trim(room, number, guild_id)
        return panel_screen(room, number, extras, notice, stale=stale)

    async def _masked(self, room: Room) -> Room:
        """The same moment of the room, in which people go by their seat numbers from now on."""
        async with self._rooms.edit(room.id) as edited:
            edited.masked = True
        masked = room.working_copy()
        masked.masked = True
        return masked

    async def _remember(self, game_id: int, user_id: int, panel: Posted | None) -> None:
        async with self._rooms.edit(game_id) as room:
            if (number := room.seat_of(user_id)) is not None:
                room.seats[number].panel = panel
