"""Delivery's record of each game's messages."""

from typing import NamedTuple

from bot.runtime.transaction import Transaction
from bot.storage.database import Database


class Stored(NamedTuple):
    owed: bool
    hindered_in: int | None
    state: str


NOTHING = Stored(False, None, "{}")


async def load(db: Database, game_id: int) -> Stored:
    sql = "SELECT owed, hindered_in, state FROM messages WHERE game_id = ?"
    return next((Stored(*row) for row in await db.rows(sql, (game_id,))), NOTHING)


def save(tx: Transaction, game_id: int, stored: Stored) -> None:
    """The game may have been deleted meanwhile."""
    if stored == NOTHING:
        tx.queue("DELETE FROM messages WHERE game_id = ?", (game_id,))
    else:
        sql = "INSERT OR REPLACE INTO messages SELECT id, ?, ?, ? FROM games WHERE id = ?"
        tx.queue(sql, (*stored, game_id))


async def owed(db: Database) -> list[int]:
    return await db.column("SELECT game_id FROM messages WHERE owed")


async def hindered(db: Database, guild_id: int | None) -> list[int]:
    """The open tables, of one server or of all, at which the bot lacked a permission."""
    sql = "SELECT game_id FROM messages WHERE hindered_in = ifnull(?, hindered_in)"
    return await db.column(f"{sql} AND hindered_in IS NOT NULL", (guild_id,))
