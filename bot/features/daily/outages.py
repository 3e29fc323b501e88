"""Notices when the bot was down, by a round that was due and did not happen."""

from bot.features.daily.days import Calendar
from bot.features.daily.queries import outages
from bot.runtime.clock import wall_time
from bot.storage import meta
from bot.storage.database import Database

_DUE = "daily round due"
_LATE = 60


async def check_in(db: Database, calendar: Calendar, next_round: float) -> None:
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
