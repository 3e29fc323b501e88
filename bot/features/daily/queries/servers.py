"""Where each server wants its recap, and how far its recaps have got."""

from typing import NamedTuple

from bot.storage.database import Database


class Server(NamedTuple):
    guild_id: int
    recap_channel: int | None = None
    recapped: int = 0


_SERVERS = "SELECT guild_id, recap_channel, recapped FROM servers"


async def get(db: Database, guild_id: int) -> Server:
    rows = await db.rows(f"{_SERVERS} WHERE guild_id = ?", (guild_id,))
    return Server(*rows[0]) if rows else Server(guild_id)


async def owed_a_recap(db: Database, number: int) -> list[Server]:
    rows = await db.rows(f"{_SERVERS} WHERE recap_channel AND recapped < ?", (number,))
    return [Server(*row) for row in rows]


async def set_recap_channel(
    db: Database, guild_id: int, channel_id: int | None, recapped: int = 0
) -> None:
    """If recaps were off, they begin after the deal `recapped`."""
    await db.write(
        "INSERT INTO servers (guild_id, recap_channel, recapped) VALUES (:id, :channel, :day)"
        " ON CONFLICT (guild_id) DO UPDATE SET recap_channel = :channel,"
        " recapped = CASE WHEN recap_channel THEN recapped ELSE max(recapped, :day) END",
        {"id": guild_id, "channel": channel_id, "day": recapped},
    )


async def move_recapped(db: Database, guild_id: int, old: int, new: int) -> bool:
    """False if it was not at `old`, as when someone else has just claimed the recap."""
    change = "UPDATE servers SET recapped = ? WHERE guild_id = ? AND recapped = ?"
    return bool(await db.write(change, (new, guild_id, old)))


async def rewind_recaps(db: Database, number: int) -> None:
    """Have every server owed the recaps of the deals after this one."""
    await db.write("UPDATE servers SET recapped = :day WHERE recapped > :day", {"day": number})
