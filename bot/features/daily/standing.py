"""Places, points and streaks. A score of None is an unfinished try, which stands last."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterable, Mapping, Sequence
from datetime import date
from enum import StrEnum
from itertools import count

from bot.features.daily.days import date_of

FOR_FINISHING = 20
FOR_WINNING = 80
FOR_PLAYING_ALONE = FOR_FINISHING + FOR_WINNING // 2

ALL_TIME = "all"


class By(StrEnum):
    """What a board ranks by. The stored name of a period begins with this."""

    SCORE = ""
    SKILL = "skill "


def day_points(scores: Mapping[int, int | None]) -> dict[int, int]:
    """What each finisher earns for the longer boards: matchpoints, as in duplicate bridge.

    Only the order of the scores counts, so a rich deal is worth no more than a poor one. A tie is
    half a win, and someone who played alone is taken to be average.
    """
    finished = sorted(score for score in scores.values() if score is not None)
    unfinished, rivals = len(scores) - len(finished), len(scores) - 1

    def points(score: int) -> int:
        if not rivals:
            return FOR_PLAYING_ALONE
        halves = 2 * unfinished + bisect_left(finished, score) + bisect_right(finished, score) - 1
        return FOR_FINISHING + round(FOR_WINNING * (halves / (2 * rivals)))

    earned = {score: points(score) for score in set(finished)}
    return {user: earned[score] for user, score in scores.items() if score is not None}


def day_earnings(tries: Sequence[tuple[int, int | None, int | None]], by: By) -> dict[int, int]:
    """From each person, score and Skill. By Skill, a finished try with none is left out."""
    if by is By.SCORE:
        return day_points({user: score for user, score, _ in tries})
    return day_points({user: skill for user, n, skill in tries if n is None or skill is not None})


def week_of(number: int) -> str:
    return f"week {date_of(number - date_of(number).weekday())}"


def month_of(number: int) -> str:
    return f"month {date_of(number).replace(day=1)}"


def last_week(today: int) -> int:
    """The last deal of the week before."""
    return today - date_of(today).weekday() - 1


def last_month(today: int) -> int:
    return today - date_of(today).day


def periods_of(number: int) -> tuple[str, ...]:
    """The stored totals that a day counts toward."""
    return (week_of(number), month_of(number), ALL_TIME)


def ended_by(number: int) -> list[str]:
    """The week and the month, if this is their last day."""
    return [period for period in periods_of(number) if period not in periods_of(number + 1)]


def spelled_period(period: str) -> str:
    unit, first = period.split()
    day = date.fromisoformat(first)
    return f"{day:%B %Y}" if unit == "month" else f"the week of {day.day} {day:%B %Y}"


def day_before(number: int, excused: Container[int]) -> int:
    """The earliest deal with which a streak can end and still be carried on by this one."""
    return next(each for each in count(number - 1, -1) if each not in excused)


def streaks(finished: Iterable[int], excused: Container[int]) -> dict[int, int]:
    """For each deal finished, how many in a row end with it. An excused day may be missed."""
    runs: dict[int, int] = {}
    last = 0
    for number in sorted(set(finished)):
        runs[number] = 1 + (runs.get(last, 0) if last >= day_before(number, excused) else 0)
        last = number
    return runs
