"""Which servers have the bot or once had it, and deleting what belongs to one."""

from collections.abc import AsyncIterator, Iterable

from bot.runtime.transaction import Transaction
from bot.storage.database import Database

_THEIRS = ("rule_sets", "channels", "servers", "installs")
_PAGE = 500


async def current(db: Database) -> set[int]:
    rows = await db.rows("SELECT guild_id FROM installs WHERE removed_at IS NULL")
    return {guild_id for (guild_id,) in rows}


async def record(db: Database, added: Iterable[int], removed: Iterable[int], now: float) -> None:
    async with db.transaction() as tx:
        tx.queue(
            "INSERT OR REPLACE INTO installs VALUES (?, ?)",
            *((guild_id, None) for guild_id in added),
            *((guild_id, now) for guild_id in removed),
        )


async def removed_before(db: Database, time: float) -> set[int]:
    rows = await db.rows("SELECT guild_id FROM installs WHERE removed_at <= ?", (time,))
    return {guild_id for (guild_id,) in rows}


async def every_table(db: Database) -> AsyncIterator[tuple[int, int | None]]:
    """The game id and server of each, read a page at a time so that clicks can read in between."""
    game_id = -1
    while page := await db.rows(
        "SELECT id, channel_id, coalesce("
        " CASE WHEN json_valid(room) THEN json_extract(room, '$.guild_id') END,"
        " (SELECT guild_id FROM players WHERE game_id = games.id))"
        " FROM games WHERE id > ? ORDER BY id LIMIT ?",
        (game_id, _PAGE),
    ):
        for game_id, channel_id, guild_id in page:
            if channel_id is not None:
                yield game_id, guild_id


def forget(tx: Transaction, guild_id: int) -> None:
    """Its tables must be gone first."""
    for table in _THEIRS:
        tx.queue(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
