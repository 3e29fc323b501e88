"""Who has asked to be reminded of the Daily Deal, and when."""

from typing import NamedTuple

from bot.runtime.transaction import Transaction
from bot.storage.database import Database

_MOVE = "UPDATE daily_reminders SET reminded = ? WHERE user_id = ? AND hour = ? AND reminded = ?"


class Reminder(NamedTuple):
    user_id: int
    hour: int
    reminded: int
    """None is owed for this deal or an earlier one."""


async def get(db: Database, user_id: int) -> Reminder | None:
    rows = await db.rows(
        "SELECT user_id, hour, reminded FROM daily_reminders WHERE user_id = ?", (user_id,)
    )
    return Reminder(*rows[0]) if rows else None


async def has_reminder(db: Database, user_id: int) -> bool:
    return await get(db, user_id) is not None


async def put(db: Database, reminder: Reminder) -> None:
    await db.write(
        "INSERT OR REPLACE INTO daily_reminders (user_id, hour, reminded) VALUES (?, ?, ?)",
        reminder,
    )


def delete(tx: Transaction, user_id: int) -> None:
    tx.queue("DELETE FROM daily_reminders WHERE user_id = ?", (user_id,))


async def hours(db: Database) -> list[int]:
    return [hour for (hour,) in await db.rows("SELECT DISTINCT hour FROM daily_reminders")]


async def owed(db: Database, hour: int, number: int) -> list[Reminder]:
    """To those with no score on the deal. Shuffled, so that one that fails holds up no other."""
    rows = await db.rows(
        "SELECT user_id, hour, reminded FROM daily_reminders AS wish"
        " WHERE hour = :hour AND reminded < :number AND NOT EXISTS (SELECT 1 FROM daily_tries"
        " WHERE number = :number AND user_id = wish.user_id AND score IS NOT NULL)"
        " ORDER BY random()",
        {"hour": hour, "number": number},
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
