"""The lobby's buttons."""

from bot.runtime.errors import Refusal
from bot.discord_io.request import Request
from bot.discord_io.router import Feature
from bot.play import deadlines
from bot.play import lobby
from bot.play import flow
from bot.model.room import Room
from bot.model.room import Status
from bot.model import names
from bot.ui import status
from bot.ui.controls import Do


async def join(request: Request, game_id: int) -> None:
    async with request.edit(game_id) as room:
        started = room.status is Status.PLAYING
        if started and room.seat_of(request.person.id) is None:
            raise Refusal(
                "The game has started without you. You can watch, or press **Take a seat** on the "
                "table to take over from a computer."
            )
        if not started:
            require_lobby(room)
            number = lobby.join(room, request.person)
            room.active_at = request.services.clock.now()
            _expect_panel(request, room, number)
    await (request.show_panel(game_id) if started else request.show_table(game_id))


async def switch_side(request: Request, game_id: int) -> None:
    async with request.edit(game_id) as room:
        require_lobby(room)
        number = request.seat_in(room)
        _expect_panel(request, room, number)
        lobby.switch_side(room, number)
    await request.show_table(game_id)


async def start(request: Request, game_id: int) -> None:
    async with request.edit(game_id) as room:
        require_lobby(room)
        number = room.seat_of(request.person.id)
        if number is None or not deadlines.host_is_gone(room, request.services.clock.now()):
            minutes = deadlines.HOST_PATIENCE // deadlines.MINUTE
            otherwise = f" If they do nothing for {minutes} minutes, anyone seated can."
            require_host(request, room, "start the game", otherwise)
        _expect_panel(request, room, request.seat_in(room))
        await flow.start(room)
    await request.show_table(game_id)


def require_lobby(room: Room) -> None:
    if room.status is Status.PLAYING:
        raise Refusal("The game has already started. Press **My hand** on the table.")
    if room.status is not Status.LOBBY:
        raise Refusal("That game is over." if room.status is Status.OVER else status.closed(room))


def require_host(request: Request, room: Room, to_do: str, otherwise: str = "") -> None:
    require_lobby(room)
    if request.person.id != room.host:
        host = names.bold(room, room.seat_of(room.host) or 0)
        raise Refusal(f"Only {host}, who opened the table, can {to_do}.{otherwise}")


def _expect_panel(request: Request, room: Room, number: int) -> None:
    """Keep this click's token, so that their cards can be sent to them as the game starts."""
    room.seats[number].panel = request.reply.handle(None)


FEATURE = Feature([], {Do.JOIN: join, Do.SWITCH: switch_side, Do.START: start})
