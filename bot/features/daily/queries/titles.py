"""Who won each week and month that is over. A period's name begins with what it was won by."""

from collections.abc import Collection

from bot.storage.database import Database


async def first_deal(db: Database) -> int | None:
    found: int | None = await db.value("SELECT min(number) FROM daily_tries")
    return found


async def contested_in(db: Database, period: str) -> list[int]:
    """The groups in which someone earned points."""
    rows = await db.rows(
        "SELECT DISTINCT guild_id FROM daily_members CROSS JOIN daily_totals USING (user_id)"
        " WHERE period = ?",
        (period,),
    )
    return [group_id for (group_id,) in rows]


async def award(db: Database, group_id: int, period: str, winners: Collection[int]) -> None:
    async with db.transaction() as tx:
        tx.queue("DELETE FROM daily_titles WHERE guild_id = ? AND period = ?", (group_id, period))
        rows = ((group_id, period, user_id) for user_id in winners)
        tx.queue("INSERT INTO daily_titles VALUES (?, ?, ?)", *rows)


async def held_by(db: Database, user_id: int, group_id: int | None) -> list[str]:
    """In one group, or with None in any. The latest first, and a month before its weeks."""
    rows = await db.rows(
        "SELECT DISTINCT period FROM daily_titles WHERE user_id = ? AND ifnull(guild_id = ?, 1)"
        " ORDER BY substr(period, -10, 7) DESC, period LIKE '%week%',"
        " substr(period, -2) DESC, period",
        (user_id, group_id),
    )
    return [period for (period,) in rows]
