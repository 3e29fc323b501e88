"""What the leaderboards read. A closed day's points are added up once, so history costs nothing."""

from bot.features.daily import standing
from bot.features.daily.queries import tries
from bot.storage.database import Database
from renders.names import Name, tidy

_BETWEEN = "\n"
"""`daily_members.name` is a name, this, and the username. An older row is only a name."""


async def enrol(db: Database, guild_id: int, user_id: int, name: str, username: str = "") -> None:
    stored = tidy(name) + (_BETWEEN + username if username else "")
    if await member_name(db, guild_id, user_id) != stored:
        await db.write(
            "INSERT OR REPLACE INTO daily_members VALUES (?, ?, ?)", (guild_id, user_id, stored)
        )


async def member_name(db: Database, guild_id: int, user_id: int) -> str | None:
    name: str | None = await db.value(
        "SELECT name FROM daily_members WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)
    )
    return name


async def members(db: Database, guild_id: int) -> dict[int, Name]:
    """The people a server's boards may name, by user id."""
    rows = await db.rows(
        "SELECT user_id, name FROM daily_members LEFT JOIN preferences USING (user_id)"
        " WHERE guild_id = ? AND hidden IS NOT 1",
        (guild_id,),
    )
    return {user_id: Name(*stored.partition(_BETWEEN)[::2]) for user_id, stored in rows}


async def settle(db: Database, last_closed: int) -> None:
    """Add the points of every closed day to the totals, once."""
    for number in await unsettled(db):
        if number > last_closed:
            return
        async with db.transaction() as tx:
            claim = "UPDATE daily_deals SET settled = 1 WHERE number = ? AND NOT settled"
            if not (await tx.execute(claim, (number,))).rowcount:
                continue
            rows = await tx.execute_fetchall(tries.SCORES, (number,))
            earned = standing.day_points({row[0]: row[1] for row in rows})
            await tx.executemany(
                "INSERT INTO daily_totals VALUES (?, ?, ?, 1) ON CONFLICT (period, user_id)"
                " DO UPDATE SET points = points + excluded.points, days = days + 1",
                [(key, *each) for key in standing.periods_of(number) for each in earned.items()],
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


async def latest_played(db: Database, guild_id: int, after: int, before: int) -> int | None:
    """The last deal between those two that anyone on a server's boards tried."""
    found: int | None = await db.value(
        "SELECT max(number) FROM daily_members CROSS JOIN daily_tries USING (user_id)"
        " LEFT JOIN preferences USING (user_id)"
        " WHERE guild_id = ? AND number > ? AND number < ? AND hidden IS NOT 1",
        (guild_id, after, before),
    )
    return found


async def server_streak(db: Database, guild_id: int, number: int) -> int:
    """For how many days in a row, ending with that one, someone of the server finished."""
    length: int = await db.value(
        "WITH RECURSIVE run (day) AS (SELECT :number UNION ALL SELECT day - 1 FROM run"
        " WHERE EXISTS (SELECT 1 FROM daily_members CROSS JOIN daily_tries USING (user_id)"
        " WHERE guild_id = :guild AND number = day AND score IS NOT NULL))"
        " SELECT count(*) - 1 FROM run",
        {"guild": guild_id, "number": number},
    )
    return length
