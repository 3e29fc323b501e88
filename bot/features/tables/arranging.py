"""The rare controls behind More: hints, the pace, a start time, and removing someone."""

from dataclasses import dataclass

from bot.discord_io.games.shown_games import ShownGames
from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.discord_io.wire.sender import Sender
from bot.features.tables import arranging_screens as screens
from bot.features.tables.controls import TableDo
from bot.model.room import Pace, Room, Status
from bot.play import moderation, schedule
from bot.play.actors import require_lobby
from bot.runtime.clock import wall_time
from bot.runtime.errors import Refusal
from bot.ui.controls import Do


@dataclass
class Arranging(Feature):
    shown: ShownGames
    sender: Sender

    @OnClick(Do.LOBBY_MORE)
    async def more(self, request: Request, game_id: int) -> None:
        room = await request.visit(game_id)
        require_lobby(room)
        await request.reply.show(screens.lobby_more(room, request.actor))

    @OnClick(Do.ALLOW_HINTS)
    async def allow_hints(self, request: Request, game_id: int, on: int) -> None:
        async with request.edit(game_id) as room:
            request.actor.require_host(room, "allow hints or stop them")
            room.hints = bool(on)
        await request.reply.show(screens.lobby_more(room, request.actor))

    @OnClick(Do.PACE)
    async def choose_pace(self, request: Request, game_id: int) -> None:
        room = await request.visit(game_id)
        schedule.require_say_in_pace(room, request.actor)
        await request.reply.show(screens.paces(room, request.actor))

    @OnClick(TableDo.SET_PACE)
    async def set_pace(self, request: Request, game_id: int, pace: Pace) -> None:
        async with request.edit(game_id) as room:
            schedule.set_pace(room, request.actor, pace)
        await _go_back(request, room, f"The pace is {pace}.")

    @OnClick(TableDo.START_TIME)
    async def choose_start(self, request: Request, game_id: int, moment: int = 0) -> None:
        room = await request.visit(game_id)
        require_lobby(room)
        moderation.require_order(room, request.actor)
        await request.reply.show(screens.start_time(room, moment or room.starts_at, wall_time()))

    @OnClick(TableDo.SET_START)
    async def set_start(self, request: Request, game_id: int, moment: int) -> None:
        async with request.edit(game_id) as room:
            schedule.set_start(room, request.actor, moment, wall_time())
        await request.reply.show(screens.lobby_more(room, request.actor))

    @OnClick(Do.REMOVE)
    async def choose_person(self, request: Request, game_id: int, user_id: int = 0) -> None:
        room, actor = await request.visit(game_id), request.actor
        moderation.require_order(room, actor)
        if user_id:
            number = moderation.seat_to_clear(room, actor, user_id)
            await request.reply.show(screens.removal(room, number, user_id))
        elif seats := moderation.removable(room, actor):
            await request.reply.show(screens.people(room, seats))
        else:
            raise Refusal("Nobody else is at this table.")

    @OnClick(TableDo.REMOVE_NOW)
    async def remove(self, request: Request, game_id: int, user_id: int) -> None:
        async with request.edit(game_id) as room:
            panel = (await self.shown.messages_of(room)).panels.get(user_id)
            await moderation.remove(room, request.actor, user_id)
        await _go_back(request, room, "They are removed from this table.")
        await self.sender.amend(panel, screens.removed(room, request.person))


async def _go_back(request: Request, room: Room, told: str) -> None:
    """To where they came from. `told` is for someone who has no such place."""
    if room.status is Status.LOBBY:
        await request.reply.show(screens.lobby_more(room, request.actor))
    elif room.has_sitter(request.person.id):
        await request.show_panel(room.id)
    else:
        await request.reply.show([told])
