"""Single values that belong to the bot as a whole."""

from bot.runtime.transaction import Transaction
from bot.storage.database import Database

_PUT = "INSERT OR REPLACE INTO meta VALUES (?, ?)"


async def get(db: Database, key: str) -> str | None:
    value: str | None = await db.value("SELECT value FROM meta WHERE key = ?", (key,))
    return value


async def put(db: Database, key: str, value: str) -> None:
    await db.write(_PUT, (key, value))


def put_within(tx: Transaction, key: str, value: str) -> None:
    tx.queue(_PUT, (key, value))
