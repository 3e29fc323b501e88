"""People's tries at the Daily Deal."""

from typing import NamedTuple

from bot.features.daily import standing
from bot.runtime.transaction import Transaction
from bot.storage.database import Database


class Try(NamedTuple):
    number: int
    user_id: int
    game_id: int
    score: int | None = None
    """None until it is finished, and for good if that is too late."""
    clean: int = 0
    dirty: int = 0
    went_out: int | None = None


async def get(db: Database, number: int, user_id: int) -> Try | None:
    rows = await db.rows(
        "SELECT number, user_id, game_id, score, ifnull(clean, 0), ifnull(dirty, 0), went_out"
        " FROM daily_tries WHERE number = ? AND user_id = ?",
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
    finished = await tx.execute_fetchall(_FINISHED, (done.user_id,))
    if runs := standing.streaks(number for (number,) in finished):
        await tx.execute(
            "INSERT OR REPLACE INTO daily_streaks VALUES (?, ?, ?, ?)",
            (done.user_id, max(runs), runs[max(runs)], max(runs.values())),
        )


_FINISHED = "SELECT number FROM daily_tries WHERE user_id = ? AND score IS NOT NULL"


async def finished_by(db: Database, user_id: int) -> list[int]:
    return [number for (number,) in await db.rows(_FINISHED, (user_id,))]


async def history(db: Database, user_id: int) -> list[tuple[int, int | None, int]]:
    """The number, score and par of each of a person's tries, oldest first."""
    return await db.rows(
        "SELECT number, score, par FROM daily_tries JOIN daily_deals USING (number)"
        " WHERE user_id = ? ORDER BY number",
        (user_id,),
    )


SCORES = "SELECT user_id, score FROM daily_tries WHERE number = ?"


async def scores(db: Database, number: int) -> dict[int, int | None]:
    """Everyone's score on a deal, by user id."""
    return dict(await db.rows(SCORES, (number,)))


async def best_game(db: Database, number: int) -> int | None:
    """The game with the best score among those who have not hidden."""
    found: int | None = await db.value(
        "SELECT game_id FROM daily_tries LEFT JOIN preferences USING (user_id)"
        " WHERE number = ? AND score IS NOT NULL AND hidden IS NOT 1"
        " ORDER BY score DESC, user_id LIMIT 1",
        (number,),
    )
    return found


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


async def claim_post(db: Database, posted: Try, channel_id: int) -> bool:
    """False if this score has been posted in that channel before."""
    key = (posted.user_id, posted.number, channel_id)
    return bool(await db.write("INSERT OR IGNORE INTO daily_posts VALUES (?, ?, ?, NULL)", key))


async def withdraw_post(db: Database, posted: Try, channel_id: int) -> None:
    await db.write(
        "DELETE FROM daily_posts WHERE user_id = ? AND number = ? AND channel_id = ?",
        (posted.user_id, posted.number, channel_id),
    )
