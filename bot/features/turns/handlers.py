from dataclasses import dataclass
from functools import partial

from bot.discord_io.games.panels import Panels
from bot.discord_io.games.shown_games import ShownGames
from bot.discord_io.incoming.current_game import being_played
from bot.discord_io.incoming.feature import Command, Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.model.place import Venue
from bot.model.room import Room, Status
from bot.play import turns
from bot.play.actors import require_playing
from bot.play.registry import Rooms
from bot.runtime.errors import Refusal
from bot.storage.preferences import PreferenceStore
from bot.ui.controls import Do
from bot.ui.panel import history_screen, more_screen
from bot.ui.taps.actions import Action, act
from engine.errors import IllegalMove
from renders.wording import listed


@dataclass
class Turns(Feature):
    rooms: Rooms
    shown: ShownGames
    preferences: PreferenceStore
    panels: Panels

    @Command("hand", "Show your cards, only to you")
    async def find_hand(self, request: Request) -> None:
        table = await self.rooms.table_for(request.place.channel_id, request.person.id)
        dealt = table if table and table.status is Status.PLAYING else None
        if request.place.venue is Venue.DM:
            dealt = table = await self._table_for_dm(request.person.id)
        if room := await being_played(self.rooms, self.shown, request, dealt) or table:
            await self.my_hand(request, room.id)
            return
        tables = await self.rooms.in_play(request.person.id, at_tables=True)
        if elsewhere := [room.location for room in tables]:
            raise Refusal(
                f"You have no game here. Use `/hand` at your table in {listed(elsewhere, 'or')}."
            )
        if await self.rooms.tables_in(request.place.channel_id):
            raise Refusal("You have no seat at this channel’s tables. `/table` lists them.")
        raise Refusal(
            "You are not in a game. Use `/play` to open a table, or `/solo` to play alone."
        )

    async def _table_for_dm(self, user_id: int) -> Room | None:
        """For someone who plays by DM: a table that waits for them, or else their latest."""
        by_dm = (await self.preferences.of(user_id)).by_dm
        tables = await self.rooms.in_play(user_id, at_tables=True)
        tables = [room for room in tables if by_dm or room.without_bot]
        return max(tables, key=lambda room: room.seat_of(user_id) in room.awaited, default=None)

    @OnClick(Do.HAND)
    async def my_hand(self, request: Request, game_id: int, _button: str = "") -> None:
        """Pressed at another of the channel's tables, it gives their cards all the same."""
        room, user_id = await request.visit(game_id), request.person.id
        if room.shares_channel and room.seat_of(user_id) is None:
            own = await self.rooms.table_for(request.place.channel_id, user_id)
            if own and own.has_sitter(user_id):
                room = await request.visit(game_id := own.id)
        request.actor.seat_in(room)
        if room.status is Status.LOBBY:
            raise Refusal("The game has not started yet. You get your cards when it does.")
        await request.show_panel(game_id)

    @OnClick(Do.TURN)
    async def turn(
        self, request: Request, game_id: int, step: int, seat: int, action: Action, value: str = ""
    ) -> None:
        notice, confirming = "", (await self.preferences.of(request.person.id)).confirm_discards
        decide = partial(act, action=action, value=request.choice or value, confirming=confirming)
        try:
            async with request.edit(game_id) as room:
                await turns.take(room, request.actor, seat, step, decide)
        except (Refusal, IllegalMove) as refusal:
            if (await self.rooms.get(game_id)).seat_of(request.person.id) != seat:
                raise
            notice = str(refusal)
        await request.show_panel(game_id, notice)

    @OnClick(Do.HISTORY)
    async def history(self, request: Request, game_id: int) -> None:
        room = await request.visit(game_id)
        await request.reply.show(history_screen(room, request.actor.playing_seat(room)))

    @OnClick(Do.MORE)
    async def more(self, request: Request, game_id: int) -> None:
        room, user_id = await request.visit(game_id), request.person.id
        if not (over := room.status is Status.OVER):
            require_playing(room)
        seated = room.seat_of(user_id) is not None if over else room.has_sitter(user_id)
        if not seated and room.kind.multiplayer:
            await request.reply.show(more_screen(room, None, (), request.actor))
            return
        seat = request.actor.seat_in(room) if over else request.actor.playing_seat(room)
        room = await self.panels.as_shown(room, seat)
        extras = await self.panels.extras(room, seat, request.place)
        await request.reply.show(more_screen(room, seat, extras.rare, request.actor))

    @OnClick(Do.NEXT)
    async def next_hand(self, request: Request, game_id: int, dealt: int) -> None:
        async with request.edit(game_id) as room:
            await turns.ready(room, request.actor, dealt)
        await request.show_panel(game_id)

    @OnClick(Do.REMATCH)
    async def no_rematch(self, request: Request, game_id: int) -> None:
        """A kind that has one answers this itself."""
        request.actor.seat_in(await self.rooms.get(game_id))
        raise Refusal("There is no rematch of that game. Use `/solo` or `/play`.")
