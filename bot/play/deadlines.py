"""What happens to a room when time passes, and when to look at it next."""

from bot.model.room import Pace, Room, Status
from bot.model.wait import Wait
from bot.play import endings, limits, presence
from bot.play.limits import HOUR, MINUTE, PATIENCE

PING_AFTER = 45
IDLE_AFTER = {Pace.FRIENDLY: 30 * MINUTE, Pace.TIMED: 30 * MINUTE, Pace.RELAXED: 48 * HOUR}
HOST_PATIENCE = 10 * MINUTE

_EARLY = 0.01
"""A timer can ring this much before its time, and must then count as due.

Each is set a little early too, so that rounding in the clock's readings never makes it late.
"""


def note_wait(room: Room, now: float) -> None:
    """Start a new wait if the room has moved on. A pause or shelving only breaks a wait off."""
    wait, awaited = room.wait, room.awaited
    on_hold = room.status is Status.SHELVED or (room.status is Status.PLAYING and room.paused)
    if on_hold and wait.cue == room.cue:
        if not wait.halted:
            limits.halt(room, now)
    elif wait.cue != (cue := room.cue if awaited else ""):
        room.wait = Wait(cue=cue, since=now)
    elif wait.halted:
        limits.carry_over(room, now)
        wait.halted = False
    room.wait.seats = sorted({*room.wait.seats, *awaited})


def is_idle(room: Room, now: float) -> bool:
    """Whether a new /play may have this table's channel."""
    return not room.people or (not room.scheduled and now + _EARLY >= _idle_at(room))


def host_is_gone(room: Room, now: float) -> bool:
    return not room.scheduled and now + _EARLY >= room.host_active_at + HOST_PATIENCE


def needs_waking(room: Room, now: float) -> bool:
    """Whether a start must look at it: a clock runs, or its table is in use."""
    in_use = room.kind.multiplayer and room.open and not is_idle(room, now)
    return in_use or seconds_to_next(room, now) is not None


def may_be_resumed(room: Room, now: float, *, shut_out: bool) -> bool:
    """Whether its players may take it to another channel."""
    stranded = room.status is Status.PLAYING and (shut_out or is_idle(room, now))
    return stranded or room.status is Status.SHELVED


async def tick(room: Room, now: float) -> None:
    """Do whatever has come due. The end of quiet hours needs no more than this look at the room."""
    wait, by = room.wait, now + _EARLY
    due = {name for name, at in _deadlines(room).items() if at <= by}
    if "call" in due:
        wait.ping_due, room.active_at, room.host_active_at = True, now, now
    if "expire" in due:
        endings.close(room, Status.ENDED, "nobody started it")
    if "ping" in due:
        wait.ping_due = True
    if "overdue" in due:
        wait.overdue = True
    for limit in wait.limits.values():
        if not limit.warned and limit.warning <= by:
            limit.warned = True
            limits.show_exactly(room, limit)
    if late := [number for number, limit in wait.limits.items() if limit.due <= by]:
        await presence.cover(room, late)


def seconds_to_next(room: Room, now: float) -> float | None:
    deadlines = _deadlines(room).values()
    return min(deadlines) - now - _EARLY / 10 if deadlines else None


def _idle_at(room: Room) -> float:
    return room.active_at + IDLE_AFTER[room.pace]


def _deadlines(room: Room) -> dict[str, float]:
    wait = room.wait
    deadlines = {"morning": wait.quiet_ends} if wait.quiet_ends else {}
    if room.scheduled:
        return {"call": room.starts_at - wait.skew}
    if room.status is Status.LOBBY:
        return deadlines | {"expire": _idle_at(room)}
    if not room.kind.multiplayer or not room.awaited:
        return {}
    company = len(room.people) > 1
    if company and not wait.ping_due and not wait.answered:
        deadlines["ping"] = wait.since + PING_AFTER
    for seat, limit in wait.limits.items():
        deadlines[f"limit {seat}"] = limit.due if limit.warned else limit.warning
    untold = limits.untold(room)
    if company and (room.pace is Pace.FRIENDLY or untold) and not wait.overdue:
        # Whoever cannot be told is never marked away, so the others need not wait for them again.
        gone = all(room.seats[n].missed >= presence.MISSES_BEFORE_AWAY for n in room.awaited)
        deadlines["overdue"] = wait.since + (0 if gone else PATIENCE[room.pace] - wait.waited)
    return deadlines
