"""Each day's deal, stored when first needed. Its cards never change, nor its par once made."""

import json
from typing import NamedTuple

from bot.storage.database import Database
from engine.analysis.rating import JUDGE


class Par(NamedTuple):
    score: int
    plays: tuple[int, ...] = ()
    """The scores that it is the mean of. An older par is one play by the expert, and has none."""


async def record(db: Database, number: int) -> str | None:
    """A game record with its rules and its deck."""
    found: str | None = await db.value("SELECT record FROM daily_deals WHERE number = ?", (number,))
    return found


async def add(db: Database, number: int, record: str) -> None:
    await db.write(
        "INSERT INTO daily_deals (number, par, par_level, record, judge) VALUES (?, 0, '', ?, ?)",
        (number, record, JUDGE),
    )


async def par(db: Database, number: int) -> Par | None:
    rows = await db.rows(
        "SELECT par, plays FROM daily_deals WHERE number = ? AND par_level != ''", (number,)
    )
    return Par(rows[0][0], tuple(json.loads(rows[0][1] or "[]"))) if rows else None


async def set_par(db: Database, number: int, made: Par) -> None:
    await db.write(
        "UPDATE daily_deals SET par = ?, par_level = 'mean', plays = ?"
        " WHERE number = ? AND par_level = ''",
        (made.score, json.dumps(made.plays), number),
    )


async def without_par(db: Database) -> int | None:
    """The latest such deal."""
    found: int | None = await db.value("SELECT max(number) FROM daily_deals WHERE par_level = ''")
    return found


async def unrated_games(db: Database, last_closed: int) -> list[int]:
    """Of the closed days that are not yet settled."""
    rows = await db.rows(
        "SELECT game_id FROM daily_deals CROSS JOIN daily_tries USING (number)"
        " CROSS JOIN ratings USING (game_id)"
        " WHERE NOT settled AND number <= ? AND ratings.judge IS NULL",
        (last_closed,),
    )
    return [game_id for (game_id,) in rows]


async def furthest(db: Database) -> tuple[int, int]:
    """The latest day that the deals show to have begun, and the latest that they show closed."""
    ((day, closed),) = await db.rows(
        "SELECT max(number + (settled OR number IN (SELECT recapped FROM servers))),"
        " max(number * settled) FROM daily_deals"
    )
    return day or 0, closed or 0


_OPEN = "SELECT number FROM daily_deals WHERE number > :closed AND judge IS NOT :judge"
_STRANDED = (
    "SELECT game_id FROM daily_deals CROSS JOIN daily_tries USING (number)"
    " WHERE NOT settled AND number <= :closed AND judge IS NOT :judge AND score IS NOT NULL"
)


async def hand_over(db: Database, last_closed: int, now: float) -> None:
    """Hand each open day that another judge began, or none, wholly to this one.

    A rating that the other still owed on a closed day is never made. One that is owed again keeps
    its old Skill meanwhile, for the chart.
    """
    given = {"closed": last_closed, "judge": JUDGE, "now": now}
    if not await db.rows(f"{_OPEN} UNION ALL {_STRANDED} LIMIT 1", given):
        return
    async with db.transaction() as tx:
        tx.queue(
            f"UPDATE ratings SET judge = 0 WHERE judge IS NULL AND game_id IN ({_STRANDED})",
            given,
        )
        tx.queue(
            "INSERT INTO ratings (game_id, hand, user_id, ended)"
            " SELECT game_id, 0, user_id, :now FROM daily_tries JOIN games ON id = game_id"
            f" WHERE score IS NOT NULL AND number IN ({_OPEN})"
            " ON CONFLICT (game_id, hand, user_id) DO UPDATE SET judge = NULL",
            given,
        )
        tx.queue(f"UPDATE daily_tries SET skill = NULL WHERE number IN ({_OPEN})", given)
        tx.queue(f"UPDATE daily_deals SET judge = :judge WHERE number IN ({_OPEN})", given)
