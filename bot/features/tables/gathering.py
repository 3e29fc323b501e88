"""The lobby's buttons."""

from dataclasses import dataclass

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.model import names
from bot.model.room import Status
from bot.play import lobby, one_seat, turns
from bot.play.actors import require_lobby, require_welcome
from bot.play.registry import Rooms
from bot.runtime.errors import Refusal
from bot.ui.controls import Do


@dataclass
class Gathering(Feature):
    rooms: Rooms

    @OnClick(Do.JOIN)
    async def join(self, request: Request, game_id: int) -> None:
        own = await self.rooms.table_for(request.place.channel_id, request.person.id)
        async with request.edit(game_id) as room:
            if room.open and room.channel_id == request.place.channel_id:
                one_seat.require_none_at(own, game_id, request.person.id)
            started = room.status is Status.PLAYING
            require_welcome(room, request.person.id)
            if started and room.seat_of(request.person.id) is None:
                raise Refusal(
                    "The game has started without you. You can watch, or press **Take a seat** on "
                    "the table to take over from a computer."
                )
            if not started:
                lobby.join(room, request.actor)
                request.expect_panel()
        await (request.show_panel(game_id) if started else request.show_table(game_id))

    @OnClick(Do.SWITCH)
    async def switch_side(self, request: Request, game_id: int) -> None:
        async with request.edit(game_id) as room:
            lobby.switch_side(room, request.actor)
            request.expect_panel()
        await request.show_table(game_id)

    @OnClick(Do.START)
    async def start_game(self, request: Request, game_id: int) -> None:
        async with request.edit(game_id) as room:
            await turns.start(room, request.actor)
            request.expect_panel()
        await request.show_table(game_id)

    @OnClick(Do.HERE)
    async def answer_call(self, request: Request, game_id: int) -> None:
        """The call may have come by DM, so the table is not the answer."""
        async with request.edit(game_id) as room:
            request.actor.seat_in(room)
            if not room.game.logs:
                require_lobby(room)
                request.expect_panel()
        if room.game.logs:
            await request.show_panel(game_id)
        elif request.person.id == room.host:
            await request.tell(f"Press **Start** in {room.location} when everyone is in.")
        else:
            host = names.bold(room, room.seat_of(room.host) or 0)
            await request.tell(f"The game in {room.location} begins when {host} starts it.")
