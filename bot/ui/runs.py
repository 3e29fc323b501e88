"""A hand's events, grouped by who made them happen."""

from itertools import groupby, takewhile
from typing import NamedTuple

from bot.model import names
from bot.model.room import Holder, Room
from engine.events import Discarded, Event, LaidRedThrees


class Run(NamedTuple):
    """What one player did without a break."""

    seat: int
    holder: Holder
    stood_in: bool
    happened: list[Event]


def recent(room: Room, viewer: int) -> list[Run]:
    """From their last discard on, or from the start of that turn if a computer played it."""
    events = room.game.table.events
    ends = (at for at in reversed(range(len(events))) if isinstance(events[at], Discarded))
    start = next((at for at in ends if events[at].seat == viewer), 0)
    while start - 1 in room.stood_in and events[start - 1].seat == viewer:
        start -= 1
    dealt = takewhile(lambda event: isinstance(event, LaidRedThrees), events)
    return runs_from(room, max(start, len(list(dealt))))


def runs_from(room: Room, start: int) -> list[Run]:
    table, stood_in = room.game.table, set(room.stood_in)

    def who_did(at: int) -> tuple[int, Holder, bool]:
        seat = table.events[at].seat
        holder = room.seats[seat].holder_at(table.number, at)
        return seat, holder, at in stood_in and holder is not Holder.COMPUTER

    grouped = groupby(range(start, len(table.events)), who_did)
    return [Run(*who, [table.events[at] for at in places]) for who, places in grouped]


def doer(room: Room, run: Run, *, mine: bool = False) -> str:
    """The subject of a sentence about it."""
    name = names.holder_name(room, run.seat, run.holder)
    if run.stood_in:
        return f"For **{'you' if mine else name}**, a computer"
    return f"**{'You' if mine else name}**"
