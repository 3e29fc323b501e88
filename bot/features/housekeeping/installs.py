"""Which servers have the bot or once had it, and deleting what belongs to one."""

import json
from collections.abc import AsyncIterator, Iterable

from bot.model.place import Venue
from bot.runtime.transaction import Transaction
from bot.storage.database import Database

_THEIRS = ("rule_sets", "servers", "installs")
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


async def played_since_removal(db: Database, guild_id: int, ids: Iterable[int]) -> dict[int, int]:
    """Those of a server's tables that have gone on without the bot, with the channel of each."""
    rows = await db.rows(
        "SELECT games.id, channel_id FROM json_each(:ids) CROSS JOIN games ON games.id = value"
        " JOIN installs ON guild_id = :guild WHERE CASE WHEN json_valid(room) THEN"
        " json_extract(room, '$.venue') = :venue AND (status IN ('lobby', 'playing')"
        " OR json_extract(room, '$.active_at') > removed_at"
        " OR (SELECT ended FROM results WHERE results.id = games.id) > removed_at) END",
        {"ids": json.dumps(list(ids)), "guild": guild_id, "venue": Venue.SERVER_WITHOUT_BOT},
    )
    return dict(rows)


def forget(tx: Transaction, guild_id: int, with_tables: Iterable[int]) -> None:
    """This comes last. A channel that still has games stays, with nothing known of its readers."""
    tx.queue(
        "DELETE FROM channels WHERE guild_id = :guild AND id NOT IN"
        " (SELECT ifnull(channel_id, 0) FROM results WHERE guild_id = :guild"
        " UNION SELECT ifnull(channel_id, 0) FROM scorepads WHERE guild_id = :guild"
        " UNION SELECT value FROM json_each(:kept))",
        {"guild": guild_id, "kept": json.dumps(list(with_tables))},
    )
    tx.queue("UPDATE channels SET public = NULL WHERE guild_id = ?", (guild_id,))
    for table in _THEIRS:
        tx.queue(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
