"""Keeps the ratings of one judge apart from those of another."""

from bot.storage.database import Database
from engine.analysis.rating import JUDGE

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
