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
