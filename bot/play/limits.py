"""When a computer takes over from each person who is awaited, and when they are reminded first."""

from collections.abc import Mapping
from itertools import takewhile

from bot.model.quiet_hours import MOST_HOURS, QuietHours, quiet_for, stretched, waking_part
from bot.model.room import Pace, Room, Status
from bot.model.wait import Limit, StoppedLimit

MINUTE = 60
HOUR = 60 * MINUTE

PATIENCE = {Pace.FRIENDLY: 3 * MINUTE, Pace.TIMED: 3 * MINUTE, Pace.RELAXED: 24 * HOUR}
WARNING = {Pace.TIMED: MINUTE, Pace.RELAXED: 4 * HOUR}
LONGEST = PATIENCE[Pace.RELAXED] + 2 * MOST_HOURS * HOUR
"""No change of quiet hours stretches a wait beyond this."""
GRACE = 10 * MINUTE

_DRIFT = 2
"""Seconds by which the two clocks may part before it counts as the bot having been down."""
_PANEL_LIFE = 15 * MINUTE
"""A ping can come due that long after the last change to a room, when a panel stops updating."""


def concerned(room: Room) -> list[int]:
    """The seats whose people's quiet hours matter just now."""
    if room.status is Status.LOBBY and room.wait.ping_due:
        return [number for number, seat in enumerate(room.seats) if seat.person]
    return room.awaited if room.kind.multiplayer else []


def untold(room: Room) -> list[int]:
    """The awaited seats whose people may not know it. No clock runs against them."""
    return [n for n in room.awaited if n not in room.wait.told] if room.without_bot else []


def note_told(room: Room, seat: int, now: float) -> None:
    if room.wait.cue == room.cue and seat in untold(room):
        room.wait.told[seat] = now
        if room.pace in WARNING and not untold(room):
            room.wait.overdue = False


def plan(room: Room, now: float, wall: float, quiet: Mapping[int, QuietHours | None]) -> None:
    """Bring the limits up to date. `quiet` is by seat, for those `concerned`."""
    wait = room.wait
    clocked = list(quiet) if room.status is Status.PLAYING and room.pace in WARNING else []
    clocked = [number for number in clocked if number not in untold(room)]
    for number, limit in list(wait.limits.items()):
        if number not in clocked or limit.pace != _pace_for(room, number):
            _stop(room, number, now)
    skew_before = wait.skew
    if (clocked or room.starts_at) and abs(wall - now - wait.skew) > _DRIFT:
        wait.skew = wall - now
    for number in clocked:
        pace = _pace_for(room, number)
        hours, running = quiet[number] if pace is Pace.RELAXED else None, wait.limits.get(number)
        if running and running.since == wait.since:
            limit = running
            if wait.skew != skew_before:
                left = waking_part(hours, now + skew_before, limit.due - now)
                _allow(room, limit, now, left, hours)
        elif stopped := _stopped(room, number, pace):
            wait.stopped.remove(stopped)
            limit = wait.limits[number] = stopped.limit
            _allow(room, limit, now, stopped.left, hours)
            show_exactly(room, limit)
        else:
            shown = running.shown if running else 0
            limit = wait.limits[number] = Limit(since=wait.since, pace=pace, shown=shown)
            _allow(room, limit, max(wait.since, wait.told.get(number, 0)), PATIENCE[pace], hours)
        # Each click moves the limit, and the table is not edited for less than a minute of that.
        if not -_DRIFT <= limit.due + wait.skew - limit.shown < MINUTE:
            show_exactly(room, limit)
    wait.stopped = [each for each in wait.stopped if each.limit.since == wait.since]

    mornings = [
        now + ahead + left
        for hours in quiet.values()
        for ahead in (0, _PANEL_LIFE)
        if (left := quiet_for(hours, wall + ahead))
    ]
    if abs((morning := min(mornings, default=-1) + 1) - wait.quiet_ends) > _DRIFT:
        wait.quiet_ends = morning


def carry_over(room: Room, now: float) -> None:
    """Before the wait is broken off or goes on: everyone keeps the time that they have left."""
    wait = room.wait
    if room.pace is Pace.FRIENDLY and not wait.halted:
        wait.waited += max(now - wait.since, 0)
    wait.carry_over(now)


def halt(room: Room, now: float) -> None:
    """Break the wait off. When it goes on, whoever is awaited is pinged as for a new one."""
    carry_over(room, now)
    wait = room.wait
    wait.halted, wait.aware, wait.told = True, [], {}
    wait.answered = wait.ping_due = wait.overdue = False


def give_grace(room: Room, seat: int, now: float) -> None:
    """Once, so that whoever comes at the last moment has time to play."""
    limit = room.wait.limits.get(seat)
    if limit and not limit.graced and limit.due - now <= GRACE:
        limit.due, limit.graced = limit.due + GRACE, True


def show_exactly(room: Room, limit: Limit) -> None:
    limit.shown = round(limit.due + room.wait.skew)


def change_quiet_hours(
    room: Room, user_id: int, now: float, old: QuietHours | None, new: QuietHours | None
) -> None:
    """They keep the waking time that they had left."""
    number = room.seat_of(user_id)
    limit = None if number is None else room.wait.limits.get(number)
    if limit and limit.pace == Pace.RELAXED:
        latest = max(limit.due, limit.since + LONGEST)
        _allow(room, limit, now, waking_part(old, now + room.wait.skew, limit.due - now), new)
        limit.due = min(limit.due, latest)
        limit.warning = min(limit.warning, limit.due - WARNING[room.pace])


def shown(room: Room, seat: int | None = None) -> int:
    """In wall time, when a computer takes over: from that seat, or the last of all. 0 if never."""
    if seat is None and untold(room):
        return 0
    limits = room.wait.limits.items()
    return max((limit.shown for number, limit in limits if seat in (None, number)), default=0)


def is_warned(room: Room, seat: int) -> bool:
    return seat in room.wait.limits and room.wait.limits[seat].warned


def _pace_for(room: Room, seat: int) -> Pace:
    """Whose patience the seat gets. A wait that began as relaxed is not cut short to timed."""
    wait = room.wait
    limits = [each.limit for each in wait.stopped if each.seat == seat]
    limits += [wait.limits[seat]] if seat in wait.limits else []
    holding = {(limit.pace, limit.since == wait.since) for limit in limits}
    return Pace.RELAXED if holding == {(Pace.RELAXED, True)} else room.pace


def _stop(room: Room, seat: int, now: float) -> None:
    wait, limit = room.wait, room.wait.limits.pop(seat)
    quiet = sum(max(min(ends, limit.due) - max(begins, now), 0) for begins, ends in limit.nights)
    left = max(limit.due - now - quiet, 0)
    wait.stopped.append(StoppedLimit(seat=seat, limit=limit, left=left))


def _stopped(room: Room, seat: int, pace: Pace) -> StoppedLimit | None:
    for each in room.wait.stopped:
        if (each.seat, each.limit.pace, each.limit.since) == (seat, pace, room.wait.since):
            return each
    return None


def _allow(room: Room, limit: Limit, since: float, waking: float, quiet: QuietHours | None) -> None:
    wall = since + room.wait.skew
    limit.due = since + stretched(quiet, wall, waking)
    spans = quiet.spans(wall) if quiet else ()
    nights = ((begins - room.wait.skew, ends - room.wait.skew) for begins, ends in spans)
    limit.nights = list(takewhile(lambda night: night[0] < limit.due, nights))
    limit.warning = since + stretched(quiet, wall, max(waking - WARNING[room.pace], 0))
