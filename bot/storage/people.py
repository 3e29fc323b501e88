"""Questions about one person across all games, and erasing them."""

from collections.abc import Mapping

from bot.storage.database import Database

_THEIRS = (
    "daily_tries",
    "daily_practice",
    "daily_totals",
    "daily_streaks",
    "daily_members",
    "daily_posts",
)


async def games_won(db: Database, user_id: int, kind: str, guild_id: int | None) -> tuple[int, int]:
    """How many games they played to the end, and won; in one server, or with None in all."""
    ((played, won),) = await db.rows(
        "SELECT count(won), ifnull(sum(won), 0) FROM players"
        " WHERE user_id = :user AND kind = :kind AND (:guild IS NULL OR guild_id = :guild)",
        {"user": user_id, "kind": kind, "guild": guild_id},
    )
    return played, won


async def is_newcomer(db: Database, user_id: int, but: int = 0) -> bool:
    """Whether they have been dealt cards in no game, or only in the game `but`."""
    return not await db.value(
        "SELECT 1 FROM players JOIN decks USING (game_id)"
        " WHERE user_id = ? AND game_id != ? LIMIT 1",
        (user_id, but),
    )


async def erase(db: Database, user_id: int, marks: Mapping[int, str]) -> None:
    """Their games must be gone or anonymous first. `marks` stand in for tries on those deals."""
    async with db.transaction() as tx:
        await tx.executemany(
            "INSERT OR IGNORE INTO daily_spent"
            " SELECT number, ? FROM daily_tries WHERE number = ? AND user_id = ?",
            [(mark, number, user_id) for number, mark in marks.items()],
        )
        for table in _THEIRS:
            await tx.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
        await tx.execute("UPDATE rule_sets SET author = NULL WHERE author = ?", (user_id,))
