"""The hands in which a person can look back at a habit."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from bot.model.room import Room
from bot.play.registry import Rooms
from bot.storage import ratings
from bot.storage.database import Database
from engine.analysis.rating import Habit


class HabitHand(NamedTuple):
    room: Room
    hand: int
    seat: int
    cost: int
    """What the habit cost in the whole hand."""


async def open_hands(
    db: Database, rooms: Rooms, user_id: int, habit: Habit
) -> AsyncIterator[HabitHand]:
    """The hands with that habit whose review is open to them, the costliest first."""
    async for each in _hands(db, rooms, user_id, habit):
        if not each.room.kind.seal(each.room):
            yield each


async def practice_opens(db: Database, rooms: Rooms, user_id: int, habit: Habit) -> int | None:
    """When the habit can first be practised: 0 if it can be now, and None if no hand has it."""
    ends = []
    async for each in _hands(db, rooms, user_id, habit):
        if not (seal := each.room.kind.seal(each.room)):
            return 0
        ends.append(seal.until)
    return min(ends, default=None)


async def _hands(
    db: Database, rooms: Rooms, user_id: int, habit: Habit
) -> AsyncIterator[HabitHand]:
    """The charted hands with that habit, sealed or not, the costliest first.

    An earlier judge's hand is left out, since its review may not find what that judge charged.
    """
    charted = reversed(await ratings.charted(db, user_id))
    charged = [each for each in charted if each.is_current and each.rating.habits.get(habit)]
    for each in sorted(charged, key=lambda each: -each.rating.habits[habit]):
        for room in await rooms.readable([each.game_id]):
            seat = room.seat_of(user_id)
            if seat is not None and room.own_moves(each.hand, seat):
                yield HabitHand(room, each.hand, seat, each.rating.habits[habit])
