"""Who has asked to be reminded of the Daily Deal, and when."""

from typing import NamedTuple

from bot.runtime.transaction import Transaction
from bot.storage.database import Database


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


async def move(db: Database, reminder: Reminder, reminded: int) -> bool:
    """False if it is no longer stored as given."""
    return bool(
        await db.write(
            "UPDATE daily_reminders SET reminded = ?"
            " WHERE user_id = ? AND hour = ? AND reminded = ?",
            (reminded, *reminder),
        )
    )
