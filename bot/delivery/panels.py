"""Keeps each player's panel current."""

from collections.abc import Awaitable, Callable

from bot.delivery.courier import Courier, has_token
from bot.delivery.reply import Reply
from bot.delivery.stage import Chatter, Slot, scene
from bot.delivery.trouble import Trouble, Undelivered
from bot.errors import Refusal
from bot.rooms.registry import Rooms
from bot.rooms.room import Kind, Posted, Presence, Room, Status
from bot.screens.panel import Trimmings, panel_screen
from bot.screens.parts import Screen
from bot.storage.preferences import PreferenceStore

Trimmer = Callable[[Room, int], Awaitable[Trimmings]]

_TOKEN_GAIN_WORTH_A_WRITE = 60


class Panels:
    def __init__(
        self, rooms: Rooms, preferences: PreferenceStore, courier: Courier, chatter: Chatter
    ) -> None:
        self._rooms = rooms
        self._preferences = preferences
        self._courier = courier
        self._chatter = chatter
        self.trimmers: dict[Kind, Trimmer] = {}

    async def answer(self, slot: Slot, reply: Reply, game_id: int, notice: str) -> None:
        """Answer an interaction with its user's panel, which becomes the one kept current."""
        slot.newest = reply
        async with slot.lock:
            newest = slot.newest
            overtaken = newest is not reply and reply.on_private and not notice
            if not (overtaken and newest and newest.clicked == reply.clicked):
                try:
                    await self._answer(slot, reply, game_id, notice)
                finally:
                    if slot.newest is reply:
                        slot.newest = None
        await reply.acknowledge()

    async def sync(self, slot: Slot, game_id: int, user_id: int) -> None:
        """Bring a panel up to date through the token of its last click."""
        async with slot.lock:
            room = await self._rooms.get(game_id)
            number = room.seat_of(user_id)
            panel = None if number is None else room.seats[number].panel
            if number is None or panel is None or room.status is Status.LOBBY:
                return
            kept: Posted | None = None
            if has_token(panel) and (panel.message_id or room.open):
                try:
                    kept = await self._write(slot, room, number, panel)
                except Undelivered as error:
                    if error.trouble is Trouble.PASSING:
                        raise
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
        posted = await reply.show(await self._screen(room, number, notice))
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
            await self._remember(game_id, user_id, posted)
            if not same:
                await self._courier.remove(old, private=True)

    async def _write(self, slot: Slot, room: Room, number: int, panel: Posted) -> Posted:
        person = room.seats[number].person
        assert person
        showing = (scene(room), panel.stale)
        buried = self._is_buried(room, number, panel) and slot.brought_down != room.cue
        if slot.shown == showing and panel.message_id and not buried:
            return panel

        screen = await self._screen(room, number, stale=panel.stale)
        words = room.no_pictures or (await self._preferences.of(person.id)).text_mode
        if buried or not panel.message_id:
            old, panel = panel, await self._courier.whisper(panel, screen, in_words=words)
            slot.brought_down = room.cue
            await self._courier.remove(old, private=True)
        else:
            await self._courier.edit(panel, screen, in_words=words)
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
        self, room: Room, number: int, notice: str = "", *, stale: bool = False
    ) -> Screen:
        trimmer = self.trimmers.get(room.kind)
        trimmings = await trimmer(room, number) if trimmer else Trimmings()
        return panel_screen(room, number, trimmings, notice, stale=stale)

    async def _remember(self, game_id: int, user_id: int, panel: Posted | None) -> None:
        async with self._rooms.edit(game_id) as room:
            if (number := room.seat_of(user_id)) is not None:
                room.seats[number].panel = panel
