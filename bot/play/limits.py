"""When a computer takes over from each person who is awaited, and when they are reminded first."""

from collections.abc import Mapping

from bot.model.quiet_hours import MOST_HOURS, QuietHours, quiet_for, stretched, waking_part
from bot.model.room import Pace, Room, Status
from bot.model.wait import Limit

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
    return room.awaited if room.kind.shared else []


def plan(room: Room, now: float, wall: float, quiet: Mapping[int, QuietHours | None]) -> None:
    """Bring the limits up to date. `quiet` is by seat, for those `concerned`."""
    wait = room.wait
    clocked = list(quiet) if room.status is Status.PLAYING and room.pace in WARNING else []
    wait.limits = {number: wait.limits[number] for number in clocked if number in wait.limits}
    skew_before = wait.skew
    if (clocked or room.starts_at) and abs(wall - now - wait.skew) > _DRIFT:
        wait.skew = wall - now
    for number in clocked:
        hours, limit = _stopping(room, quiet[number]), wait.limits.get(number)
        if limit is None or limit.since != wait.since:
            limit = wait.limits[number] = Limit(since=wait.since, shown=limit.shown if limit else 0)
            _allow(room, limit, wait.since, PATIENCE[room.pace], hours)
        elif wait.skew != skew_before:
            _allow(room, limit, now, waking_part(hours, now + skew_before, limit.due - now), hours)
        # Each click moves the limit, and the table is not edited for less than a minute of that.
        if not -_DRIFT <= limit.due + wait.skew - limit.shown < MINUTE:
            show_exactly(room, limit)

    mornings = [
        now + ahead + left
        for hours in quiet.values()
        for ahead in (0, _PANEL_LIFE)
        if (left := quiet_for(hours, wall + ahead))
    ]
    if abs((morning := min(mornings, default=-1) + 1) - wait.quiet_ends) > _DRIFT:
        wait.quiet_ends = morning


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
    if room.pace is Pace.RELAXED and number in room.wait.limits:
        limit = room.wait.limits[number]
        latest = max(limit.due, limit.since + LONGEST)
        _allow(room, limit, now, waking_part(old, now + room.wait.skew, limit.due - now), new)
        limit.due = min(limit.due, latest)
        limit.warning = min(limit.warning, limit.due - WARNING[room.pace])


def shown(room: Room, seat: int | None = None) -> int:
    """In wall time, when a computer takes over: from that seat, or the last of all. 0 if never."""
    limits = room.wait.limits.items()
    return max((limit.shown for number, limit in limits if seat in (None, number)), default=0)


def is_warned(room: Room, seat: int) -> bool:
    return seat in room.wait.limits and room.wait.limits[seat].warned


def _stopping(room: Room, quiet: QuietHours | None) -> QuietHours | None:
    return quiet if room.pace is Pace.RELAXED else None


def _allow(room: Room, limit: Limit, since: float, waking: float, quiet: QuietHours | None) -> None:
    wall = since + room.wait.skew
    limit.due = since + stretched(quiet, wall, waking)
    limit.warning = since + stretched(quiet, wall, max(waking - WARNING[room.pace], 0))
