"""A server's leaderboards."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.features.daily import standing
from bot.features.daily.days import Calendar
from bot.features.daily.queries import boards, tries
from bot.storage.database import Database
from renders.names import Name, told_apart


class Period(StrEnum):
    """These words are in the ids of buttons already posted, so they never change."""

    TODAY = "today"
    YESTERDAY = "yesterday"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"
    STREAKS = "streaks"


class Entry(NamedTuple):
    place: int
    user_id: int
    name: str
    value: int | None
    """A score, points or a streak. None is an unfinished try."""
    aside: int
    """Days played, or the longest streak."""


@dataclass(frozen=True)
class Board:
    entries: list[Entry]
    """Best first."""
    number: int | None = None
    """The deal, if this is one day's board."""
    everyone: int = 0
    """How many tried that deal, in any server."""


class Boards:
    def __init__(self, db: Database, calendar: Calendar) -> None:
        self._db = db
        self._calendar = calendar

    async def of(self, period: Period, guild_id: int, asker: int, name: Name) -> Board:
        """The asker is on it even if they are hidden from others, or played elsewhere."""
        today = self._calendar.today()
        named = await boards.members(self._db, guild_id) | {asker: name}
        match period:
            case Period.TODAY | Period.YESTERDAY:
                return await self.of_day(today - (period is Period.YESTERDAY), named)
            case Period.STREAKS:
                rows = await boards.streaks(self._db, guild_id, asker)
                runs = {user: (run, most) for user, last, run, most in rows if last >= today - 1}
                return Board(_ranked(runs, named))
        key = {Period.WEEK: standing.week_of(today), Period.MONTH: standing.month_of(today)}
        totals = await self._totals(key.get(period, standing.ALL_TIME), guild_id, asker)
        return Board(_ranked(totals, named))

    async def name_of(self, guild_id: int | None, user_id: int, name: Name) -> str:
        """What someone is called on a server's boards, or would be."""
        members = await boards.members(self._db, guild_id) if guild_id else {}
        return _called(members | {user_id: name})[user_id]

    async def of_day(self, number: int, named: dict[int, Name]) -> Board:
        scores = await tries.scores(self._db, number)
        entries = _ranked({user: (score, 0) for user, score in scores.items()}, named)
        return Board(entries, number, len(scores))

    async def _totals(self, period: str, guild_id: int, asker: int) -> dict[int, tuple[int, int]]:
        totals, unsettled = await boards.totals(self._db, period, guild_id, asker)
        for number in unsettled:
            if period in standing.periods_of(number):
                earned = standing.day_points(await tries.scores(self._db, number))
                for user_id, gain in earned.items():
                    points, days = totals.get(user_id, (0, 0))
                    totals[user_id] = (points + gain, days + 1)
        return totals


def _called(members: dict[int, Name]) -> dict[int, str]:
    """Among all of a server's people, so that each is called the same on every board."""
    users = sorted(members)
    return dict(zip(users, told_apart([members[user] for user in users]), strict=True))


def _ranked(values: Mapping[int, tuple[int | None, int]], members: dict[int, Name]) -> list[Entry]:
    named = _called(members)
    rows = sorted(
        (value is None, -(value or 0), named[user].casefold(), user, value, aside)
        for user, (value, aside) in values.items()
        if user in named
    )
    places = standing.places([row[4] for row in rows])
    return [
        Entry(place, user, named[user], value, aside)
        for place, (_, _, _, user, value, aside) in zip(places, rows, strict=True)
    ]
