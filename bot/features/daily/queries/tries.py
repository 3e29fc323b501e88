"""People's tries at the Daily Deal."""

from typing import NamedTuple

from bot.features.daily import standing
from bot.features.daily.queries import outages
from bot.runtime.transaction import Transaction
from bot.storage.database import Database
from engine.analysis.rating import JUDGE


class Try(NamedTuple):
    number: int
    user_id: int
    game_id: int
    score: int | None = None
    """None until it is finished, and for good if that is too late."""
    clean: int = 0
    dirty: int = 0
    went_out: int | None = None
    skill: int | None = None


async def get(db: Database, number: int, user_id: int) -> Try | None:
    rows = await db.rows(
        "SELECT number, user_id, game_id, score, ifnull(clean, 0), ifnull(dirty, 0), went_out,"
        " skill FROM daily_tries WHERE number = ? AND user_id = ?",
        (number, user_id),
    )
    return Try(*rows[0]) if rows else None


async def begin(tx: Transaction, begun: Try) -> None:
    await tx.execute(
        "INSERT INTO daily_tries (number, user_id, game_id) VALUES (?, ?, ?)", begun[:3]
    )


async def finish(tx: Transaction, done: Try) -> None:
    """Record a result and the streak it makes, unless the try has one or its day is settled."""
    await tx.execute(
        "UPDATE daily_tries SET score = :score, clean = :clean, dirty = :dirty,"
        " went_out = :went_out WHERE number = :number AND user_id = :user_id"
        " AND game_id = :game_id AND score IS NULL"
        " AND NOT (SELECT settled FROM daily_deals WHERE number = :number)",
        done._asdict(),
    )
    sql = "SELECT number FROM daily_tries WHERE user_id = ? AND score IS NOT NULL"
    finished = await tx.execute_fetchall(sql, (done.user_id,))
    excused = {number for (number,) in await tx.execute_fetchall(outages.EXCUSED)}
    if runs := standing.streaks((number for (number,) in finished), excused):
        await tx.execute(
            "INSERT OR REPLACE INTO daily_streaks VALUES (?, ?, ?, ?)",
            (done.user_id, max(runs), runs[max(runs)], max(runs.values())),
        )


def rate(tx: Transaction, done: Try, moves: int) -> None:
    """A day takes a Skill only from its own judge, and only until it is settled."""
    given = done._asdict() | {"judge": JUDGE, "moves": moves}
    tx.queue(
        "UPDATE daily_tries SET skill = :skill, moves = :moves"
        " WHERE number = :number AND user_id = :user_id AND game_id = :game_id"
        " AND score IS NOT NULL"
        " AND (SELECT judge = :judge AND NOT settled FROM daily_deals WHERE number = :number)",
        given,
    )


class PastTry(NamedTuple):
    number: int
    game_id: int
    score: int | None


async def history(db: Database, user_id: int) -> list[PastTry]:
    """Each of a person's tries, oldest first."""
    rows = await db.rows(
        "SELECT number, game_id, score FROM daily_tries WHERE user_id = ? ORDER BY number",
        (user_id,),
    )
    return [PastTry(*row) for row in rows]


OF_DAY = "SELECT user_id, score, skill FROM daily_tries WHERE number = ?"


async def of_day(db: Database, number: int) -> list[tuple[int, int | None, int | None]]:
    """Everyone's user id, score and Skill on a deal."""
    return await db.rows(OF_DAY, (number,))


async def any_since(db: Database, number: int) -> bool:
    return bool(await db.value("SELECT 1 FROM daily_tries WHERE number >= ? LIMIT 1", (number,)))


async def is_spent(db: Database, number: int, mark: str) -> bool:
    return bool(
        await db.value("SELECT 1 FROM daily_spent WHERE number = ? AND mark = ?", (number, mark))
    )


async def practice_game(db: Database, number: int, user_id: int) -> int | None:
    found: int | None = await db.value(
        "SELECT game_id FROM daily_practice WHERE user_id = ? AND number = ?", (user_id, number)
    )
    return found


async def begin_practice(tx: Transaction, begun: Try) -> None:
    await tx.execute(
        "INSERT OR REPLACE INTO daily_practice (number, user_id, game_id) VALUES (?, ?, ?)",
        begun[:3],
    )
