"""The channels in which games were played, as far as that decides who may see them."""

from typing import NamedTuple

from bot.runtime.transaction import Transaction
from bot.storage.database import Database


class Channel(NamedTuple):
    guild_id: int
    id: int
    parent_id: int | None = None
    """Of a public thread: the channel whose readers it has."""
    public: bool | None = None
    """Whether the whole server could see it when it was last looked at. None if it never was."""


async def of_server(db: Database, guild_id: int | None) -> list[Channel]:
    """With None, those of every server."""
    where = "" if guild_id is None else "WHERE guild_id = :guild"
    rows = await db.rows(f"SELECT * FROM channels {where}", {"guild": guild_id})
    return list(map(Channel._make, rows))


def add(tx: Transaction, guild_id: int, channel_id: int) -> None:
    tx.queue("INSERT OR IGNORE INTO channels VALUES (?, ?, NULL, NULL)", (guild_id, channel_id))


async def save(db: Database, channel: Channel) -> None:
    await db.write("INSERT OR REPLACE INTO channels VALUES (?, ?, ?, ?)", channel)
