"""Where each score has been posted."""

from bot.storage.database import Database

Card = tuple[int, int, int]
"""A person, a deal and a channel."""

_IS_IT = "user_id = ? AND number = ? AND channel_id = ?"


async def message_of(db: Database, card: Card) -> int | None:
    """None if it has not been posted, and 0 if its message is not known."""
    found: int | None = await db.value(
        f"SELECT ifnull(message_id, 0) FROM daily_posts WHERE {_IS_IT}", card
    )
    return found


async def put(db: Database, card: Card, message_id: int | None) -> None:
    await db.write("INSERT OR REPLACE INTO daily_posts VALUES (?, ?, ?, ?)", (*card, message_id))


async def withdraw(db: Database, card: Card) -> None:
    await db.write(f"DELETE FROM daily_posts WHERE {_IS_IT}", card)
