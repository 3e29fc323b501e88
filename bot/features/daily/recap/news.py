"""What a server's post for a day has to tell."""

from dataclasses import dataclass

from bot.features.daily import standing
from bot.features.daily.boards import Board, Boards
from bot.features.daily.days import Calendar
from bot.features.daily.queries import boards, tries
from bot.features.daily.queries.servers import Bulletin
from bot.features.daily.standing import By
from bot.storage.database import Database

Pair = tuple[Board, Board]
"""By score and by Skill."""


@dataclass(frozen=True)
class Recap:
    number: int
    day: Pair
    over: bool
    """The next deal is out."""
    open_until: int | None
    """For a day that is over, while someone in the server may still finish."""
    streak: int
    before: Pair | None
    """The last day played, if no earlier post has named its winners."""
    champions: list[Pair]
    """Of the week and the month that have just ended."""
    provisional: bool
    """A try that could change those may still be finished."""


async def gather(db: Database, calendar: Calendar, every: Boards, bulletin: Bulletin) -> Recap:
    guild_id, number, since = bulletin.guild_id, bulletin.number, bulletin.since

    async def of_day(day: int) -> Pair:
        score, skill = [await every.of_day(day, by, guild_id) for by in By]
        return score, skill

    def undecided(board: Board) -> bool:
        still_open = board.number is not None and not calendar.is_closed(board.number)
        return still_open and not all(entry.aside for entry in board.entries)

    day, over = await of_day(number), number < calendar.today()
    last = await boards.latest_finished(db, guild_id, since, number)
    champions = []
    for ended, period in (
        (standing.last_week(number), standing.week_of),
        (standing.last_month(number), standing.month_of),
    ):
        if ended >= since:
            score, skill = [await every.of_period(period(ended), by, guild_id) for by in By]
            champions += [(score, skill)] if score.winners else []
    return Recap(
        number,
        day,
        over,
        calendar.closes(number) if over and undecided(day[0]) else None,
        await boards.server_streak(db, guild_id, number) if over else 0,
        await of_day(last) if last and not over else None,
        champions,
        not calendar.is_closed(number - 1)
        and any(score is None for _, score, _ in await tries.of_day(db, number - 1)),
    )
