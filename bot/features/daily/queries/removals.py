"""What managers have taken off their server's boards, and what they may want to look at."""

from bot.storage.database import Database
from renders.names import Name

WHOLE = 0
"""In place of a deal's number: the member, with all their results."""


async def of(db: Database, guild_id: int) -> set[tuple[int, int]]:
    """Each person and deal."""
    sql = "SELECT user_id, number FROM daily_removals WHERE guild_id = ?"
    return set(await db.rows(sql, (guild_id,)))


async def set_removed(db: Database, guild_id: int, user_id: int, number: int, *, off: bool) -> None:
    await db.write(
        "INSERT OR IGNORE INTO daily_removals VALUES (?, ?, ?)"
        if off
        else "DELETE FROM daily_removals WHERE guild_id = ? AND user_id = ? AND number = ?",
        (guild_id, user_id, number),
    )


async def manageable(db: Database, guild_id: int) -> dict[int, Name]:
    """A server's people, on its boards or taken off them. Those who hide are not among them."""
    rows = await db.rows(
        "SELECT user_id, name, username FROM daily_members LEFT JOIN preferences USING (user_id)"
        " WHERE guild_id = ? AND hidden IS NOT 1",
        (guild_id,),
    )
    return {user_id: Name(*named) for user_id, *named in rows}


async def identical(db: Database, first: int) -> list[tuple[int, list[int]]]:
    """Each set of people who made the same moves on a deal from `first` on, the latest first."""
    rows = await db.rows(
        "SELECT number, group_concat(user_id) FROM daily_tries WHERE number >= ?"
        " AND moves IS NOT NULL GROUP BY number, moves HAVING count(*) > 1 ORDER BY number DESC",
        (first,),
    )
    return [(number, sorted(map(int, users.split(",")))) for number, users in rows]
