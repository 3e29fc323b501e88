"""Gives the champions of each week and month their titles, once its last day has closed."""

from bot.features.daily import standing
from bot.features.daily.boards import Boards
from bot.features.daily.queries import titles
from bot.storage import meta
from bot.storage.database import Database

_AWARDED = "daily titles"
"""The last deal up to which they have been given."""


async def award_what_is_due(db: Database, boards: Boards, last_closed: int) -> None:
    awarded, first = await _awarded(db), await titles.first_deal(db)
    if first is None or awarded == last_closed:
        return
    for number in range(max(awarded + 1, first), last_closed + 1):
        for period in standing.ended_by(number):
            for group_id in await titles.contested_in(db, period):
                await _award(db, boards, group_id, period)
    await meta.put(db, _AWARDED, str(last_closed))


async def award_again(db: Database, boards: Boards, guild_id: int, numbers: list[int]) -> None:
    """After results on those deals were taken off a server's boards, or put back."""
    awarded = await _awarded(db)
    periods = {each for day in numbers if day <= awarded for each in standing.periods_of(day)}
    for period in periods - set(standing.periods_of(awarded + 1)):
        await _award(db, boards, guild_id, period)


async def _awarded(db: Database) -> int:
    stored = await meta.get(db, _AWARDED) or ""
    return int(stored) if stored.isdecimal() else 0


async def _award(db: Database, boards: Boards, group_id: int, period: str) -> None:
    for by in standing.By:
        winners = (await boards.of_period(period, by, group_id)).winners
        await titles.award(db, group_id, by + period, [each.user_id for each in winners])
