"""Which game a person means by a command that names none."""

from bot.discord_io.request import Request
from bot.model.room import Kind
from bot.model.room import Room
from bot.model.room import Status
from bot.storage import games

_MOST_TABLES = 5


async def being_played(request: Request, table: Room | None) -> Room | None:
    """`table`, the one in this channel, if they sit at it; or the private game last played.

    With both, it is the table unless they have since turned to the private game in this channel,
    and nobody is waiting for them.
    """
    private = await last_private_game(request)
    if table is None or not sits_at(request, table):
        return private
    if private is None or private.active_at < table.active_at:
        return table
    holds_up = len(table.people) > 1 and table.seat_of(request.person.id) in table.awaited
    panel = private.seats[request.seat_in(private)].panel
    return private if panel and panel.channel_id == request.channel_id and not holds_up else table


async def last_private_game(request: Request) -> Room | None:
    for game_id in await games.private_games(request.services.db, request.person.id):
        for room in await request.rooms.readable([game_id]):
            return room
    return None


async def tables_in_play(request: Request) -> list[Room]:
    """Those at which they have a seat, or have left one, the latest played first."""
    ids = await games.of_person(request.services.db, request.person.id, Kind.TABLE, Status.PLAYING)
    rooms = await request.rooms.readable(ids[:_MOST_TABLES])
    return sorted(rooms, key=lambda room: room.active_at, reverse=True)


def sits_at(request: Request, room: Room) -> bool:
    return any(person.id == request.person.id for person in room.people)
