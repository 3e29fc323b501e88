"""Keeps each player's panel current."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from bot.discord_io.games.messages import MessageRecords, Messages
from bot.discord_io.games.slots import Scene, Slot, scene, waiting_scene
from bot.discord_io.wire import permissions
from bot.discord_io.wire.chatter import Chatter
from bot.discord_io.wire.posted import Posted
from bot.discord_io.wire.reply import Reply
from bot.discord_io.wire.sender import Sender
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.model.kinds import PanelExtras
from bot.model.parts import Image, Screen, fingerprint
from bot.model.room import Presence, Room, Status
from bot.play.registry import Rooms
from bot.runtime.errors import Refusal
from bot.storage.database import StorageError
from bot.storage.preferences import Preferences, PreferenceStore
from bot.ui.forced_draw import as_if_drawn
from bot.ui.panel import panel_screen

log = logging.getLogger(__name__)

_TOKEN_GAIN_WORTH_A_WRITE = 60
_AVOIDABLE = {Trouble.NO_ACCESS, Trouble.CANNOT_EDIT, Trouble.AUTOMOD}
"""By writing in words, in a new message, and without names."""


class AddsToPanels(Protocol):
    async def add_to_panel(self, extras: PanelExtras, room: Room, seat: int) -> None: ...


@dataclass
class Panels:
    rooms: Rooms
    records: MessageRecords
    preferences: PreferenceStore
    sender: Sender
    chatter: Chatter
    features: Sequence[AddsToPanels]

    async def answer(self, slot: Slot, reply: Reply, game_id: int, notice: str) -> None:
        """Answer an interaction with its user's panel, which becomes the one kept current."""
        async with slot.turn_of(reply) as overtaken:
            if notice or not (overtaken and reply.on_private):
                await self._answer(slot, reply, game_id, notice)
        await reply.acknowledge()

    async def sync(self, slot: Slot, game_id: int, user_id: int) -> None:
        """Bring a panel up to date through the token of its last click."""
        async with slot.lock:
            room = await self.rooms.get(game_id)
            number, panel = room.seat_of(user_id), (await self.records.of(room)).panels.get(user_id)
            if number is None or panel is None or room.status is Status.LOBBY or slot.reserved:
                return
            stale, kept = room.kind.shared and room.open and panel.stale, None
            if panel.has_token and (panel.message_id or room.open):
                kept = await self._write_somehow(slot, room, number, panel, stale=stale)
            if stale or not room.open or room.seats[number].presence is Presence.LEFT:
                kept = None
            if kept != panel:
                await self._remember(room, user_id, kept, instead_of=panel)

    def is_current(
        self, slot: Slot, room: Room, messages: Messages, user_id: int, showing: Scene
    ) -> bool:
        """Whether `sync` would find nothing to do, as for most panels after most moves."""
        number, panel = room.seat_of(user_id), messages.panels[user_id]
        if slot.busy or not panel.message_id or panel.stale:
            return False
        if number is None or not (room.open and room.seats[number].sitter):
            return False
        if slot.waiting and slot.waiting == waiting_scene(room, showing, number):
            return True
        buried = self._is_buried(room, messages, number, panel)
        return slot.shown == (showing, False) and not buried

    async def as_shown(self, room: Room, seat: int) -> Room:
        """The room as that seat's panel has it."""
        drawing = room.status is Status.PLAYING and (await self._chosen(room, seat)).draw_for_me
        return as_if_drawn(room, seat) if drawing else room

    async def extras(self, room: Room, seat: int, group_id: int | None) -> PanelExtras:
        extras = PanelExtras()
        if room.status in (Status.PLAYING, Status.OVER):
            for feature in self.features:
                await feature.add_to_panel(extras, room, seat)
            await room.kind.add_to_panel(extras, room, seat, group_id)
        return extras

    async def _answer(self, slot: Slot, reply: Reply, game_id: int, notice: str) -> None:
        user_id, group_id = reply.interaction.user.id, permissions.group_of(reply.interaction)
        room, channel_id = await self.rooms.get(game_id), reply.interaction.channel_id
        messages, number = await self.records.of(room), room.seat_of(user_id)
        if number is None:
            raise Refusal("You no longer have a seat in this game.")
        slot.shown = slot.content = slot.waiting = None
        screen = await self._screen(room, messages, number, group_id, channel_id, notice)
        try:
            posted = await reply.show(screen)
        except Undelivered as error:
            if error.trouble is not Trouble.AUTOMOD or room.masked:
                raise
            room = await self._masked(room)
            screen = await self._screen(room, messages, number, group_id, channel_id, notice)
            posted = await reply.show(screen)
        showing = scene(room, messages)
        slot.shown, slot.content = (showing, False), (fingerprint(screen), reply.in_words)
        if not notice and _is_brief(screen):  # A notice comes off at anyone's next turn.
            slot.waiting = waiting_scene(room, showing, number)
        old = (await self.records.of(room)).panels.get(user_id)
        same = old is not None and old.message_id == posted.message_id
        if old and same and posted.expires - old.expires < _TOKEN_GAIN_WORTH_A_WRITE:
            return
        if room.open:
            # They have their answer. If this is not saved, the old panel is still kept current.
            with suppress(StorageError):
                await self._remember(room, user_id, posted)
                if not same:
                    await self.sender.remove(old, private=True)

    async def _write_somehow(
        self, slot: Slot, room: Room, number: int, panel: Posted, *, stale: bool
    ) -> Posted | None:
        """None if Discord will have it in no way. Their next click then gives a fresh panel."""
        met: set[Trouble] = set()
        while True:
            try:
                return await self._write(slot, room, number, panel, met, stale=stale)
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
        self, slot: Slot, room: Room, number: int, panel: Posted, met: set[Trouble], *, stale: bool
    ) -> Posted:
        messages = await self.records.of(room)
        showing = scene(room, messages)
        buried = self._is_buried(room, messages, number, panel) and slot.brought_down != room.cue
        if slot.shown == (showing, stale) and panel.message_id and not buried:
            return panel

        screen = await self._screen(
            room, messages, number, room.guild_id, panel.channel_id, stale=stale
        )
        words = Trouble.NO_ACCESS in met or (await self._chosen(room, number)).text_mode
        # A write that fails may have landed, so what the panel holds is unknown until one succeeds.
        content, before = (fingerprint(screen), words), slot.content
        slot.content = slot.waiting = None
        if buried or not panel.message_id or Trouble.CANNOT_EDIT in met:
            old, panel = panel, await self.sender.whisper(panel, screen, in_words=words)
            slot.brought_down = room.cue
            await self.sender.remove(old, private=True)
        elif content != before:
            await self.sender.edit(panel, screen, in_words=words)
        slot.shown, slot.content = (showing, stale), content
        if not stale and _is_brief(screen):
            slot.waiting = waiting_scene(room, showing, number)
        return panel

    def _is_buried(self, room: Room, messages: Messages, number: int, panel: Posted) -> bool:
        """Whether their turn has come, and finds the panel pushed up by chat or by the table."""
        if not room.kind.shared or not room.game.in_play or panel.stale:
            return False
        if room.awaited != [number] or room.wait.answered or panel.channel_id != room.channel_id:
            return False
        table_id = messages.table.message_id if messages.table else None
        return self.chatter.buries(panel) or (table_id or 0) > (panel.message_id or 0)

    async def _screen(
        self,
        room: Room,
        messages: Messages,
        number: int,
        group_id: int | None,
        channel_id: int | None,
        notice: str = "",
        *,
        stale: bool = False,
    ) -> Screen:
        room, lacking = await self.as_shown(room, number), messages.shut_out
        extras = await self.extras(room, number, group_id)
        words = (await self._chosen(room, number)).text_mode
        alone = words or channel_id != room.channel_id
        return panel_screen(
            room, number, extras, notice, stale=stale, lacking=lacking, standing_alone=alone
        )

    async def _chosen(self, room: Room, number: int) -> Preferences:
        person = room.seats[number].person
        assert person
        return await self.preferences.of(person.id)

    async def _masked(self, room: Room) -> Room:
        """The same moment of the room, in which people go by their seat numbers from now on."""
        async with self.rooms.edit(room.id) as edited:
            edited.masked = True
        return room.model_copy(update={"masked": True})

    async def _remember(
        self, room: Room, user_id: int, panel: Posted | None, instead_of: Posted | None = None
    ) -> None:
        def change(messages: Messages) -> None:
            if instead_of in (None, messages.panels.get(user_id)):
                messages.panels.pop(user_id, None)
                messages.panels |= {user_id: panel} if panel else {}

        await self.records.change(room, change)


def _is_brief(screen: Screen) -> bool:
    """It has no table, which would change at every turn."""
    return not any(isinstance(part, Image) for part in screen)
