"""What the leaderboards read. A closed day's points are added up once, so history costs nothing.

A group DM has boards as a server does, under its `group_id` in place of a `guild_id`.
"""

from bot.features.daily import standing
from bot.features.daily.queries import outages, tries
from bot.storage.database import Database
from renders.names import Name, tidy


async def enrol(db: Database, guild_id: int, user_id: int, name: str, username: str = "") -> bool:
    """Put a person on a group's boards, under their latest name. False if nothing changed."""
    name = tidy(name)
    if changed := await member_name(db, guild_id, user_id) != Name(name, username):
        row = (guild_id, user_id, name, username)
        await db.write("INSERT OR REPLACE INTO daily_members VALUES (?, ?, ?, ?)", row)
    return changed


async def member_name(db: Database, guild_id: int, user_id: int) -> Name | None:
    sql = "SELECT name, username FROM daily_members WHERE guild_id = ? AND user_id = ?"
    rows = await db.rows(sql, (guild_id, user_id))
    return Name(*rows[0]) if rows else None


async def members(db: Database, group_id: int, number: int = 0) -> dict[int, Name]:
    """The people a group's boards may name, by user id; with a `number`, that day's board."""
    rows = await db.rows(
        "SELECT user_id, name, username FROM daily_members LEFT JOIN preferences USING (user_id)"
        " WHERE guild_id = :group AND hidden IS NOT 1 AND user_id NOT IN"
        " (SELECT user_id FROM daily_removals WHERE guild_id = :group AND number IN (0, :day))",
        {"group": group_id, "day": number},
    )
    return {user_id: Name(*named) for user_id, *named in rows}


async def settle(db: Database, last_closed: int) -> None:
    """Add the points of every closed day to the totals, once."""
    for number in await unsettled(db):
        if number > last_closed:
            return
        async with db.transaction() as tx:
            claim = "UPDATE daily_deals SET settled = 1 WHERE number = ? AND NOT settled"
            if not (await tx.execute(claim, (number,))).rowcount:
                continue
            rows = await tx.execute_fetchall(tries.OF_DAY, (number,))
            for by in standing.By:
                earned = standing.day_earnings(rows, by).items()
                tx.queue(
                    "INSERT INTO daily_totals VALUES (?, ?, ?, 1) ON CONFLICT (period, user_id)"
                    " DO UPDATE SET points = points + excluded.points, days = days + 1",
                    *((by + key, *each) for key in standing.periods_of(number) for each in earned),
                )
            await tx.execute("DELETE FROM daily_spent WHERE number <= ?", (number,))


async def unsettled(db: Database) -> list[int]:
    rows = await db.rows("SELECT number FROM daily_deals WHERE NOT settled ORDER BY number")
    return [number for (number,) in rows]


_OF_SERVER = "(SELECT user_id FROM daily_members WHERE guild_id = :guild UNION ALL SELECT :asker)"


async def totals(
    db: Database, period: str, guild_id: int, asker: int
) -> tuple[dict[int, tuple[int, int]], list[int]]:
    """The points and days of a server's people and the asker; and the deals not yet in them.

    One statement reads both, so a day that is being settled is counted exactly once.
    """
    rows = await db.rows(
        "SELECT user_id, points, days FROM daily_totals"
        f" WHERE period = :period AND user_id IN {_OF_SERVER}"
        " UNION ALL SELECT NULL, number, NULL FROM daily_deals WHERE NOT settled",
        {"period": period, "guild": guild_id, "asker": asker},
    )
    settled = {user_id: (points, days) for user_id, points, days in rows if user_id is not None}
    return settled, [number for user_id, number, _ in rows if user_id is None]


async def streaks(db: Database, guild_id: int, asker: int) -> list[tuple[int, int, int, int]]:
    """The user id, last deal, run and longest run of a server's people and the asker."""
    return await db.rows(
        f"SELECT user_id, last, length, longest FROM daily_streaks WHERE user_id IN {_OF_SERVER}",
        {"guild": guild_id, "asker": asker},
    )


async def latest_finished(db: Database, guild_id: int, first: int, before: int) -> int | None:
    """The last deal from `first` on that anyone on a server's boards finished."""
    found: int | None = await db.value(
        "SELECT max(number) FROM daily_members CROSS JOIN daily_tries USING (user_id)"
        " LEFT JOIN preferences USING (user_id) WHERE guild_id = ? AND number >= ?"
        " AND number < ? AND score IS NOT NULL AND hidden IS NOT 1",
        (guild_id, first, before),
    )
    return found


_FINISHED_HERE = (
    "EXISTS (SELECT 1 FROM daily_members CROSS JOIN daily_tries USING (user_id)"
    " WHERE guild_id = :guild AND number = day AND score IS NOT NULL)"
)


async def server_streak(db: Database, guild_id: int, number: int) -> int:
    """On how many days in a row, ending with that one, someone of the server finished."""
    length: int = await db.value(
        "WITH RECURSIVE run (day) AS (SELECT :number UNION ALL SELECT day - 1 FROM run"
        f" WHERE {_FINISHED_HERE} OR day IN ({outages.EXCUSED}))"
        f" SELECT count(*) FROM run WHERE {_FINISHED_HERE}",
        {"guild": guild_id, "number": number},
    )
    return length
