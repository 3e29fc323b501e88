"""Where each server wants the day's post, and the posts that are still kept current."""

from typing import NamedTuple

from bot.storage.database import Database


class Server(NamedTuple):
    recap_channel: int | None = None
    recapped: int = 0


async def get(db: Database, guild_id: int) -> Server:
    sql = "SELECT recap_channel, recapped FROM servers WHERE guild_id = ?"
    rows = await db.rows(sql, (guild_id,))
    return Server(*rows[0]) if rows else Server()


async def with_posts(db: Database) -> list[int]:
    rows = await db.rows(
        "SELECT guild_id FROM servers WHERE recap_channel"
        " UNION SELECT guild_id FROM daily_bulletins"
    )
    return [guild_id for (guild_id,) in rows]


async def posting_about(db: Database, user_id: int) -> list[int]:
    rows = await db.rows(
        "SELECT DISTINCT guild_id FROM daily_bulletins CROSS JOIN daily_members USING (guild_id)"
        " WHERE user_id = ?",
        (user_id,),
    )
    return [guild_id for (guild_id,) in rows]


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


class Bulletin(NamedTuple):
    guild_id: int
    number: int
    channel_id: int
    since: int
    """It tells what was won from this deal on."""
    message_id: int | None = None


async def bulletins(db: Database, guild_id: int) -> list[Bulletin]:
    sql = "SELECT * FROM daily_bulletins WHERE guild_id = ? ORDER BY number"
    return [Bulletin(*row) for row in await db.rows(sql, (guild_id,))]


async def keep(db: Database, bulletin: Bulletin) -> None:
    """Once it has a message, the days before it have had their recap."""
    async with db.transaction() as tx:
        tx.queue("INSERT OR REPLACE INTO daily_bulletins VALUES (?, ?, ?, ?, ?)", bulletin)
        if bulletin.message_id:
            tx.queue(
                "UPDATE servers SET recapped = max(recapped, ?) WHERE guild_id = ?",
                (bulletin.number - 1, bulletin.guild_id),
            )


async def drop(db: Database, bulletin: Bulletin) -> None:
    await db.write("DELETE FROM daily_bulletins WHERE guild_id = ? AND number = ?", bulletin[:2])


async def rewind(db: Database, today: int) -> None:
    """Forget the posts of days that a wrong clock ran into."""
    async with db.transaction() as tx:
        tx.queue("UPDATE servers SET recapped = :day WHERE recapped > :day", {"day": today - 1})
        tx.queue("DELETE FROM daily_bulletins WHERE number > ?", (today,))
