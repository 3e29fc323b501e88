"""Keeps the calendar's place across restarts, and notices an outage or a wrong clock."""

import logging
from contextlib import suppress

from pydantic import ValidationError

from bot.features.daily.days import Calendar, Reached, date_of, spelled
from bot.features.daily.queries import deals, outages, servers
from bot.runtime.clock import wall_time
from bot.storage import meta
from bot.storage.database import Database

log = logging.getLogger(__name__)

_KEY = "daily calendar"
_ZONES_APART = 2
"""The most by which the dates in two time zones differ."""
_DUE = "daily round due"
_LATE = 60


async def load(db: Database, calendar: Calendar) -> None:
    with suppress(ValidationError):  # A damaged bookmark leaves the days to the clock.
        calendar.reached = Reached.model_validate_json(await meta.get(db, _KEY) or "{}")


async def store(db: Database, calendar: Calendar) -> None:
    if await meta.get(db, _KEY) != calendar.reached.model_dump_json():
        await meta.put(db, _KEY, calendar.reached.model_dump_json())


async def check(db: Database, calendar: Calendar) -> None:
    """Give up days that a wrong clock ran into, unless someone has seen their deals."""
    if not _is_far_ahead(calendar):
        return
    day, closed = await deals.furthest(db)
    if day < calendar.today():
        calendar.reached = Reached(day=day, closed=closed)
        await servers.rewind(db, calendar.today())
    if _is_far_ahead(calendar):
        log.warning(
            "This machine's clock says %s, but the Daily Deal has reached %s. It never goes back, "
            "so there is no new deal until that day is over. If the clock is wrong, set it. If it "
            "was wrong before, restore a backup from before then.",
            spelled(date_of(calendar.by_the_clock())),
            spelled(date_of(calendar.today())),
        )


async def check_in(db: Database, calendar: Calendar, next_round: float) -> None:
    """The bot was down from when a round was due until now."""
    now, today, seconds = wall_time(), calendar.today(), {}
    try:
        due = float(await meta.get(db, _DUE) or now)
    except ValueError:
        due = now
    number = today
    while now - due > _LATE and number > 0 and calendar.ends(number) > due:
        seconds[number] = min(calendar.ends(number), now) - max(calendar.ends(number - 1), due)
        number -= 1
    async with db.transaction() as tx:
        outages.add(tx, seconds, today)
        meta.put_within(tx, _DUE, repr(next_round))


def _is_far_ahead(calendar: Calendar) -> bool:
    return calendar.today() > calendar.by_the_clock() + _ZONES_APART
