"""What happens to a room when time passes, and when to look at it next."""

from bot.model.room import Pace, Room, Status, Wait
from bot.play import endings, presence

MINUTE = 60
HOUR = 60 * MINUTE

PING_AFTER = 45
PATIENCE = {Pace.FRIENDLY: 3 * MINUTE, Pace.TIMED: 3 * MINUTE, Pace.RELAXED: 24 * HOUR}
IDLE_AFTER = {Pace.FRIENDLY: 30 * MINUTE, Pace.TIMED: 30 * MINUTE, Pace.RELAXED: 48 * HOUR}
HOST_PATIENCE = 10 * MINUTE

_EARLY = 0.01
"""A timer can ring this much before its time, and must then count as due.

Each is set a little early too, so that rounding in the clock's readings never makes it late.
"""


def note_wait(room: Room, now: float) -> None:
    """Start a new wait if the room has moved on. So does the end of a pause."""
    cue = room.cue if room.awaited else ""
    if room.wait.cue != cue:
        room.wait = Wait(cue=cue, since=now)


def is_idle(room: Room, now: float) -> bool:
    """Whether a new /play may have this table's channel."""
    return not room.people or now + _EARLY >= _idle_at(room)


def host_is_gone(room: Room, now: float) -> bool:
    return now + _EARLY >= room.host_active_at + HOST_PATIENCE


def needs_waking(room: Room, now: float) -> bool:
    """Whether a start must look at it: a clock runs, or its table is in use."""
    in_use = room.kind.shared and room.open and not is_idle(room, now)
    return in_use or seconds_to_next(room, now) is not None


def may_be_resumed(room: Room, now: float, *, shut_out: bool) -> bool:
    """Whether its players may take it to another channel."""
    stranded = room.status is Status.PLAYING and (shut_out or is_idle(room, now))
    return stranded or room.status is Status.SHELVED


async def tick(room: Room, now: float) -> None:
    """Do whatever has come due."""
    due = {name for name, at in _deadlines(room).items() if at <= now + _EARLY}
    if "expire" in due:
        endings.close(room, Status.ENDED, "nobody started it")
    if "ping" in due:
        room.wait.ping_due = True
    if "patience" in due:
        if room.pace is Pace.FRIENDLY:
            room.wait.overdue = True
        else:
            await presence.cover(room)


def seconds_to_next(room: Room, now: float) -> float | None:
    deadlines = _deadlines(room).values()
    return min(deadlines) - now - _EARLY / 10 if deadlines else None


def _idle_at(room: Room) -> float:
    return room.active_at + IDLE_AFTER[room.pace]


def _deadlines(room: Room) -> dict[str, float]:
    if room.status is Status.LOBBY:
        return {"expire": _idle_at(room)}
    if not room.kind.shared or room.status is not Status.PLAYING:
        return {}
    deadlines = {}
    if room.awaited:
        wait, company = room.wait, len(room.people) > 1
        if company and not wait.ping_due and not wait.answered:
            deadlines["ping"] = wait.since + PING_AFTER
        if not wait.overdue and (company or room.pace is not Pace.FRIENDLY):
            deadlines["patience"] = wait.since + PATIENCE[room.pace]
    return deadlines
