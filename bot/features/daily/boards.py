"""The leaderboards of a server or a group DM."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from cachetools import LRUCache

from bot.features.daily import standing
from bot.features.daily.days import Calendar
from bot.features.daily.queries import boards, outages, removals, tries
from bot.features.daily.standing import By
from bot.model import duplicate
from bot.storage.database import Database
from renders.names import Name, told_apart


class Period(StrEnum):
    """These words are in the ids of buttons already posted, so they never change."""

    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    YESTERDAY = "yesterday"
    LAST_WEEK = "lastweek"
    LAST_MONTH = "lastmonth"
    ALL = "all"
    STREAKS = "streaks"


class BoardRow(NamedTuple):
    place: int
    user_id: int
    name: str
    value: int | None
    """A score, a Skill, points or a streak. None is a try with none."""
    aside: int
    """Days played, the longest streak, or on a day's board whether the try was finished."""


@dataclass(frozen=True)
class Board:
    entries: list[BoardRow]
    """Best first."""
    by: By = By.SCORE
    number: int | None = None
    """The deal, if this is one day's board."""
    period: str = ""
    """The week or month, if it is one's."""
    everyone: int = 0
    """How many tried that deal, anywhere."""
    others_winners: list[BoardRow] = field(default_factory=list)
    """Who leads that day by the other measure."""
    taken_off: bool = False
    """A manager has taken the asker, or a result of theirs, off it."""

    @property
    def winners(self) -> list[BoardRow]:
        return [each for each in self.entries if each.place == 1 and each.value is not None]


class Asker(NamedTuple):
    """They are on a board even if they are hidden from others, or played elsewhere."""

    id: int
    name: Name


class Boards:
    def __init__(self, db: Database, calendar: Calendar) -> None:
        self._db = db
        self._calendar = calendar
        self._settled: LRUCache[tuple[int, By, int], int | None] = LRUCache(10_000)
        """What a result that was taken off a board had earned, by deal, measure and person."""

    async def of(self, span: Period | int, by: By, group_id: int, asker: Asker) -> Board:
        """A number stands for that day's board."""
        today = self._calendar.today()
        if isinstance(span, int):
            return await self.of_day(span, by, group_id, asker)
        if span in (Period.TODAY, Period.YESTERDAY):
            return await self.of_day(today - (span is Period.YESTERDAY), by, group_id, asker)
        if span is Period.STREAKS:
            return await self._streaks(by, group_id, asker)
        periods = {
            Period.WEEK: standing.week_of(today),
            Period.MONTH: standing.month_of(today),
            Period.LAST_WEEK: standing.week_of(standing.last_week(today)),
            Period.LAST_MONTH: standing.month_of(standing.last_month(today)),
        }
        return await self.of_period(periods.get(span, standing.ALL_TIME), by, group_id, asker)

    async def name_of(self, group_id: int | None, user_id: int, name: Name) -> str:
        """What someone is called on a group's boards, or would be."""
        members = await boards.members(self._db, group_id) if group_id else {}
        return called(members | {user_id: name})[user_id]

    async def of_day(self, number: int, by: By, group_id: int, asker: Asker | None = None) -> Board:
        named, removed = await self._people(group_id, asker)
        tried = await tries.of_day(self._db, number)
        gone = {user for user, day in removed if day in (number, removals.WHOLE)}
        here = [each for each in tried if each[0] in named and each[0] not in gone]
        values = {
            By.SCORE: {user: (score, score is not None) for user, score, _ in here},
            By.SKILL: {user: (skill, score is not None) for user, score, skill in here},
        }
        entries = _ranked(values.pop(by), named)
        (other,) = values.values()
        best = max((value for value, _ in other.values() if value is not None), default=None)
        leaders = {user: each for user, each in other.items() if each[0] == best is not None}
        taken_off = asker is not None and asker.id in gone
        return Board(entries, by, number, "", len(tried), _ranked(leaders, named), taken_off)

    async def of_period(
        self, period: str, by: By, group_id: int, asker: Asker | None = None
    ) -> Board:
        named, removed = await self._people(group_id, asker)
        reader = asker.id if asker else 0
        totals, unsettled = await boards.totals(self._db, by + period, group_id, reader)
        removed = {(u, day) for u, day in removed if not day or period in standing.periods_of(day)}

        def add(user_id: int, gain: int, day: int) -> None:
            points, days = totals.get(user_id, (0, 0))
            totals[user_id] = (points + gain, days + day)

        for number in unsettled:
            if period in standing.periods_of(number):
                for user_id, gain in (await self._earned(number, by)).items():
                    if (user_id, number) not in removed:
                        add(user_id, gain, 1)
        for user_id, number in removed:
            if number and number not in unsettled:
                if (key := (number, by, user_id)) not in self._settled:
                    self._settled[key] = (await self._earned(number, by)).get(user_id)
                if loss := self._settled[key]:
                    add(user_id, -loss, -1)
        entries = _ranked({user: each for user, each in totals.items() if each[1] > 0}, named)
        taken_off = any(user == reader for user, _ in removed)
        return Board(entries, by, period=period, taken_off=taken_off)

    async def _streaks(self, by: By, group_id: int, asker: Asker) -> Board:
        named, removed = await self._people(group_id, asker)
        alive = standing.day_before(self._calendar.today(), await outages.excused(self._db))
        rows = await boards.streaks(self._db, group_id, asker.id)
        runs = {user: (run, most) for user, last, run, most in rows if last >= alive}
        return Board(_ranked(runs, named), by, taken_off=(asker.id, removals.WHOLE) in removed)

    async def _people(
        self, group_id: int, asker: Asker | None
    ) -> tuple[dict[int, str], set[tuple[int, int]]]:
        """Whom the boards name, and what has been taken off them."""
        members = await boards.members(self._db, group_id)
        removed = await removals.of(self._db, group_id)
        if asker and (asker.id, removals.WHOLE) not in removed:
            members[asker.id] = asker.name
        return called(members), removed

    async def _earned(self, number: int, by: By) -> dict[int, int]:
        return standing.day_earnings(await tries.of_day(self._db, number), by)


_told_apart = lru_cache(maxsize=16)(told_apart)
"""A large server's names are slow to tell apart, and seldom change."""


def called(members: dict[int, Name]) -> dict[int, str]:
    """Among all of a server's people, so that each is called the same on every board."""
    users = sorted(members)
    return dict(zip(users, _told_apart(tuple(members[user] for user in users)), strict=True))


def _ranked(values: Mapping[int, tuple[int | None, int]], named: dict[int, str]) -> list[BoardRow]:
    rows = sorted(
        (value is None, -(aside if value is None else value), named[user].casefold(), user)
        for user, (value, aside) in values.items()
        if user in named
    )
    places = duplicate.places([row[:2] for row in rows])
    return [
        BoardRow(place, user, named[user], *values[user])
        for place, (_, _, _, user) in zip(places, rows, strict=True)
    ]
