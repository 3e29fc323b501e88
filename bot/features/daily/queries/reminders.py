"""Who has asked to be reminded of the Daily Deal, and when."""

from typing import NamedTuple

from bot.model.daily_time import DailyTime
from bot.runtime.transaction import Transaction
from bot.storage.database import Database

_MOVE = (
    "UPDATE daily_reminders SET reminded = ?"
    " WHERE user_id = ? AND hour = ? AND zone = ? AND reminded = ?"
)
_PUT = "INSERT OR REPLACE INTO daily_reminders (user_id, hour, zone, reminded) VALUES (?, ?, ?, ?)"


class Reminder(NamedTuple):
    user_id: int
    hour: float
    zone: str
    """The person's own, or the bot's until they have chosen one."""
    reminded: int
    """None is owed for this deal or an earlier one."""

    @property
    def time(self) -> DailyTime:
        return DailyTime(self.hour, self.zone)


async def get(db: Database, user_id: int) -> Reminder | None:
    rows = await db.rows(
        "SELECT user_id, hour, zone, reminded FROM daily_reminders WHERE user_id = ?", (user_id,)
    )
    return Reminder(*rows[0]) if rows else None


async def give_zones(db: Database, bots_zone: str, moment: float) -> None:
    """Convert the hours of schema 3. They are in the host's zone, which no migration knows."""
    rows = await db.rows(
        "SELECT user_id, hour, coalesce(preferences.zone, ?), reminded FROM daily_reminders"
        " LEFT JOIN preferences USING (user_id) WHERE daily_reminders.zone IS NULL",
        (bots_zone,),
    )
    if rows:
        async with db.transaction() as tx:
            for user_id, hour, zone, reminded in rows:
                time = DailyTime(hour, bots_zone).seen_from(zone, moment)
                tx.queue(_PUT, (user_id, *time, reminded))


async def put(db: Database, reminder: Reminder) -> None:
    await db.write(_PUT, reminder)


def delete(tx: Transaction, user_id: int) -> None:
    tx.queue("DELETE FROM daily_reminders WHERE user_id = ?", (user_id,))


async def times(db: Database) -> list[DailyTime]:
    rows = await db.rows("SELECT DISTINCT hour, zone FROM daily_reminders")
    return [DailyTime(*row) for row in rows]


async def owed(db: Database, time: DailyTime, number: int) -> list[Reminder]:
    """To those with no score on the deal. Shuffled, so that one that fails holds up no other."""
    rows = await db.rows(
        "SELECT user_id, hour, zone, reminded FROM daily_reminders AS wish"
        " WHERE hour = :hour AND zone = :zone AND reminded < :number"
        " AND NOT EXISTS (SELECT 1 FROM daily_tries"
        " WHERE number = :number AND user_id = wish.user_id AND score IS NOT NULL)"
        " ORDER BY random()",
        {**time._asdict(), "number": number},
    )
    return [Reminder(*row) for row in rows]


async def claim(db: Database, reminder: Reminder, number: int, mark: str) -> bool:
    """False if it is no longer stored as given. The mark outlasts any change to the reminder."""
    async with db.transaction() as tx:
        if claimed := (await tx.execute(_MOVE, (number, *reminder))).rowcount:
            tx.queue("INSERT OR IGNORE INTO daily_spent VALUES (?, ?)", (number, mark))
    return bool(claimed)


async def release(db: Database, reminder: Reminder, number: int, mark: str) -> None:
    """Undo `claim`."""
    async with db.transaction() as tx:
        tx.queue(_MOVE, (reminder.reminded, *reminder._replace(reminded=number)))
        tx.queue("DELETE FROM daily_spent WHERE number = ? AND mark = ?", (number, mark))
