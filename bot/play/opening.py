"""Opening a game. None of it needs an interaction: the commit is what shows the game."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import chain, count

from bot.model.place import Place
from bot.model.room import Room, Status
from bot.play import deadlines, endings, flow
from bot.play.registry import Companion, NoSuchGame, Rooms
from bot.runtime.errors import Refusal
from bot.storage.database import StorageError

MOST_TABLES = 8
"""In one channel."""


class ChannelHasTables(Refusal):
    def __init__(self) -> None:
        super().__init__("This channel already has a table.")


async def open_table(
    rooms: Rooms,
    room: Room,
    place: Place,
    companion: Companion | None = None,
    *,
    beside_others: bool = False,
) -> None:
    """Put a room that `lobby` has seated in the place's channel."""
    async with space_in(rooms, place) as others:
        if others and not beside_others:
            raise ChannelHasTables
        put_in(room, place, others)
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
async def space_in(
    rooms: Rooms, place: Place, resuming: Room | None = None, user_id: int = 0
) -> AsyncIterator[list[Room]]:
    """Hold a channel for one more table, and give the others. Any that are idle are shelved."""

    async def others() -> list[Room]:
        tables = await rooms.tables_in(place.channel_id)
        return [each for each in tables if not (resuming and resuming.id == each.id)]

    async with rooms.channel_locks[place.channel_id]:
        for other in await others():
            async with rooms.edit(other.id) as room:
                _make_way(room, rooms.clock.now(), resuming, user_id)
        if len(staying := await others()) >= MOST_TABLES:
            raise Refusal(
                f"This channel has {MOST_TABLES} tables, which is all it holds. "
                "`/table` lists them. For another, use `/play` in a different channel."
            )
        yield staying
    await name_tables(rooms, place.channel_id)


def put_in(room: Room, place: Place, others: Sequence[Room]) -> None:
    """The room keeps its number if none of the channel's other tables has it."""
    taken = {each.number for each in others}
    room.guild_id, room.channel_id, room.venue = place.guild_id, place.channel_id, place.venue
    room.number = next(
        n for n in chain([room.number] if others else [], count(1)) if n not in taken
    )
    room.shares_channel = bool(others)


async def name_tables(rooms: Rooms, channel_id: int) -> None:
    """After a table has come or gone: tables go by name only while a channel has several."""
    async with rooms.channel_locks[channel_id]:
        tables = await rooms.tables_in(channel_id)
        for table in tables:
            if table.shares_channel != (several := len(tables) > 1):
                with suppress(NoSuchGame, StorageError):  # The next to come or go tries again.
                    async with rooms.edit(table.id) as room:
                        room.shares_channel = several


def _make_way(room: Room, now: float, resuming: Room | None, user_id: int) -> None:
    if resuming and room.status is Status.LOBBY and _gathers_for(room, resuming, user_id):
        endings.close(room, Status.ENDED, "a saved game was resumed instead")
    elif deadlines.is_idle(room, now):
        endings.close(room, Status.SHELVED, "it was idle, and the channel was wanted")


def _gathers_for(waiting: Room, saved: Room, asker: int) -> bool:
    """Whether the asker is in the lobby, with nobody but fellow players of the saved game."""
    fellows = all(saved.seat_of(person.id) is not None for person in waiting.people)
    return fellows and waiting.seat_of(asker) is not None
