"""What each player's private panel shows, and when it is sent afresh or let go."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from bot.discord_io.games.automod import past_automod
from bot.discord_io.games.messages import Messages
from bot.discord_io.games.shown_games import ShownGame
from bot.discord_io.wire import permissions
from bot.discord_io.wire.chatter import Chatter
from bot.discord_io.wire.kept_message import KeptMessage
from bot.discord_io.wire.posted import Posted
from bot.discord_io.wire.reply import Reply
from bot.discord_io.wire.trouble import Trouble, Undelivered
from bot.model.kinds import PanelExtras
from bot.model.parts import Screen
from bot.model.place import Place
from bot.model.room import Pace, Presence, Room, Status
from bot.play.registry import Rooms
from bot.runtime.errors import Refusal
from bot.storage.database import StorageError
from bot.storage.preferences import Preferences, PreferenceStore
from bot.ui.forced_draw import as_if_drawn
from bot.ui.panel import panel_screen

log = logging.getLogger(__name__)


class AddsToPanels(Protocol):
    async def add_to_panel(self, extras: PanelExtras, room: Room, seat: int) -> None: ...


@dataclass
class Panels:
    rooms: Rooms
    preferences: PreferenceStore
    chatter: Chatter
    features: Sequence[AddsToPanels]

    async def answer(self, kept: KeptMessage, game: ShownGame, reply: Reply, notice: str) -> None:
        """Answer an interaction with its user's panel, which becomes the one kept current."""
        async with kept.turn(reply) as overtaken:
            if notice or not (overtaken and reply.on_private):
                answer = partial(self._answer, kept, game, reply, notice)
                await past_automod(self.rooms, game, answer)
        await reply.acknowledge()

    async def update(self, kept: KeptMessage, game: ShownGame, user_id: int) -> None:
        """Bring a panel up to date through the token of its last click."""
        room, panel = game.room, game.messages.panels.get(user_id)
        seat = room.seat_of(user_id)
        if seat is None or panel is None or room.status is Status.LOBBY:
            return
        stale = bool(room.place and room.open and panel.stale)
        shown = None
        if panel.has_token and (panel.message_id or room.open):
            shown = await self._show_somehow(kept, game, user_id, panel, stale=stale)
        # A panel is not watched for a day, so at the relaxed pace it tells nobody.
        if shown and not stale and room.pace is Pace.TIMED:
            await self.rooms.note_told(room, user_id)
        if not shown or stale or not room.open or room.seats[seat].presence is Presence.LEFT:
            await game.change(partial(_let_go, user_id, shown or panel))

    async def as_shown(self, room: Room, seat: int) -> Room:
        """The room as that seat's panel has it."""
        person = room.seats[seat].person
        assert person
        return _as_shown(room, seat, await self.preferences.of(person.id))

    async def extras(self, room: Room, seat: int, place: Place | None) -> PanelExtras:
        extras = PanelExtras()
        if room.status in (Status.PLAYING, Status.OVER):
            for feature in self.features:
                await feature.add_to_panel(extras, room, seat)
            await room.kind.add_to_panel(extras, room, seat, place)
        return extras

    async def _answer(self, kept: KeptMessage, game: ShownGame, reply: Reply, notice: str) -> None:
        user_id, place = reply.interaction.user.id, permissions.place_of(reply.interaction)
        chosen = await self.preferences.of(user_id)
        room, scene = game.room, (game.scene, chosen, False)
        screen = await self._screen(game, user_id, chosen, place.channel_id, place, notice)

        async def save(posted: Posted) -> bool:
            with suppress(StorageError):  # They have their answer, and the old panel is kept up.
                return game.room.open and await _save(game, user_id, posted)
            return False

        old = game.messages.panels.get(user_id)
        await kept.answer(reply, old, screen, save, in_words=reply.in_words)
        kept.scene = scene
        with suppress(StorageError):  # No clock runs against them, which does no harm.
            await self.rooms.note_told(room, user_id)

    async def _show_somehow(
        self, kept: KeptMessage, game: ShownGame, user_id: int, panel: Posted, *, stale: bool
    ) -> Posted | None:
        """None if Discord will have it in no way. Their next click then gives a fresh panel."""
        in_words, chosen = False, await self.preferences.of(user_id)
        while game.room.seat_of(user_id) is not None:
            masked = game.room.masked
            try:
                return await self._show(
                    kept, game, user_id, chosen, panel, stale=stale, in_words=in_words
                )
            except Undelivered as error:
                if error.trouble is Trouble.PASSING:
                    raise
                if error.trouble is Trouble.NO_ACCESS and not in_words:
                    in_words = True
                elif error.trouble is Trouble.AUTOMOD and not masked:
                    await self.rooms.mask(game.room.id)
                else:
                    log.info("game %d: a panel is lost: %s", game.room.id, error)
                    break
        return None

    async def _show(
        self,
        kept: KeptMessage,
        game: ShownGame,
        user_id: int,
        chosen: Preferences,
        panel: Posted,
        *,
        stale: bool,
        in_words: bool,
    ) -> Posted:
        room = game.room
        scene = (game.scene, chosen, stale)
        buried = self._is_buried(game, user_id, panel)
        if kept.scene == scene and panel.message_id and not buried:
            return panel
        screen = await self._screen(
            game, user_id, chosen, panel.channel_id, room.place, stale=stale
        )
        kept.scene = None
        panel = await kept.show(
            panel,
            screen,
            partial(_save, game, user_id, brought_down=room.cue if buried else None),
            in_words=in_words or chosen.text_mode,
            afresh=buried,
            replace_on=[Trouble.CANNOT_EDIT],
        )
        kept.scene = scene
        return panel

    def _is_buried(self, game: ShownGame, user_id: int, panel: Posted) -> bool:
        """Whether their turn has come, and finds the panel pushed up by chat or by the table."""
        room, messages = game.room, game.messages
        if room.without_bot:  # A token has only five follow-ups there.
            return False
        if not room.game.in_play or panel.stale or panel.channel_id != room.channel_id:
            return False
        if room.awaited != [room.seat_of(user_id)] or room.wait.answered:
            return False
        table_id = messages.table.message_id if messages.table else None
        below = self.chatter.buries(panel) or (table_id or 0) > (panel.message_id or 0)
        return below and messages.panel_brought_down != room.cue

    async def _screen(
        self,
        game: ShownGame,
        user_id: int,
        chosen: Preferences,
        channel_id: int,
        place: Place | None,
        notice: str = "",
        *,
        stale: bool = False,
    ) -> Screen:
        if (seat := game.room.seat_of(user_id)) is None:
            raise Refusal("You no longer have a seat in this game.")
        room, lacking = _as_shown(game.room, seat, chosen), game.messages.shut_out
        extras = await self.extras(room, seat, place)
        alone = chosen.text_mode or channel_id != room.channel_id or not room.has_own_channel
        return panel_screen(
            room, seat, extras, notice, stale=stale, lacking=lacking, standing_alone=alone
        )


def _as_shown(room: Room, seat: int, chosen: Preferences) -> Room:
    drawing = room.status is Status.PLAYING and chosen.draw_for_me
    return as_if_drawn(room, seat) if drawing else room


async def _save(
    game: ShownGame, user_id: int, panel: Posted, brought_down: str | None = None
) -> bool:
    def change(messages: Messages) -> None:
        messages.panels[user_id] = panel
        messages.panel_brought_down = brought_down or messages.panel_brought_down

    return await game.change(change)


def _let_go(user_id: int, panel: Posted, messages: Messages) -> None:
    if messages.panels.get(user_id) == panel:
        del messages.panels[user_id]
