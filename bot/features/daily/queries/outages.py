"""The days on which the bot was down."""

from collections.abc import Mapping

from bot.runtime.transaction import Transaction
from bot.storage.database import Database

EXCUSED = "SELECT number FROM daily_outages WHERE seconds >= 3600"


async def excused(db: Database) -> set[int]:
    return {number for (number,) in await db.rows(EXCUSED)}


def add(tx: Transaction, seconds: Mapping[int, float], today: int) -> None:
    """Days after today are ones that a wrong clock ran into."""
    tx.queue("DELETE FROM daily_outages WHERE number > ?", (today,))
    tx.queue(
        "INSERT INTO daily_outages VALUES (?, ?)"
        " ON CONFLICT (number) DO UPDATE SET seconds = seconds + excluded.seconds",
        *seconds.items(),
    )
