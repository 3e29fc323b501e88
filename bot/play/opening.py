"""Opening a game. None of it needs an interaction: the commit is what shows the game."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.model.place import Place
from bot.model.room import Room, Status
from bot.play import deadlines, endings, flow
from bot.play.registry import Companion, Rooms
from bot.runtime.errors import Refusal


async def open_table(
    rooms: Rooms, room: Room, place: Place, companion: Companion | None = None
) -> None:
    """Give the place's channel to a room that `lobby` has seated."""
    room.guild_id, room.channel_id = place.guild_id, place.channel_id
    async with free_channel(rooms, place):
        await rooms.add(room, companion)


async def open_private_game(
    rooms: Rooms,
    room: Room,
    companion: Companion | None = None,
    *,
    instead_of: Room | None = None,
    because: str = "you started another",
) -> None:
    """Deal and store it. The caller holds its player's lock in `Rooms.person_locks`."""
    await flow.start(room)
    await rooms.add(room, companion)
    if instead_of:
        async with rooms.edit(instead_of.id) as old:
            endings.close(old, Status.ENDED, because)


@asynccontextmanager
async def free_channel(
    rooms: Rooms, place: Place, resuming: Room | None = None, user_id: int = 0
) -> AsyncIterator[None]:
    """Hold a channel for a table. One that is there is shelved if it is idle, or else refuses."""
    async with rooms.channel_locks[place.channel_id]:
        current = await rooms.table_in(place.channel_id)
        if current and not (resuming and resuming.id == current.id):
            async with rooms.edit(current.id) as room:
                _make_way(room, rooms.clock.now(), resuming, user_id)
        yield


def _make_way(room: Room, now: float, resuming: Room | None, user_id: int) -> None:
    in_lobby = room.status is Status.LOBBY
    if resuming and in_lobby and _gathers_for(room, resuming, user_id):
        endings.close(room, Status.ENDED, "a saved game was resumed instead")
    elif deadlines.is_idle(room, now):
        endings.close(room, Status.SHELVED, "it was idle, and the channel was wanted")
    elif room.open:
        raise Refusal(
            f"This channel already has a table, {'filling up' if in_lobby else 'in play'}. "
            "`/table` shows it. For another, use `/play` in a different channel or a thread."
        )


def _gathers_for(waiting: Room, saved: Room, asker: int) -> bool:
    """Whether the asker is in the lobby, with nobody but fellow players of the saved game."""
    fellows = all(saved.seat_of(person.id) is not None for person in waiting.people)
    return fellows and waiting.seat_of(asker) is not None
