"""Places, points and streaks. A score of None is an unfinished try, which stands last."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.features.daily.days import date_of

FOR_FINISHING = 20
FOR_WINNING = 80

ALL_TIME = "all"


class Place(NamedTuple):
    place: int
    of: int
    shared: bool


def place_among(score: int, others: Iterable[int | None]) -> Place:
    others = list(others)
    better = sum(other is not None and other > score for other in others)
    return Place(better + 1, len(others) + 1, score in others)


def places(ordered: Sequence[object]) -> list[int]:
    """For values in order, best first. Equal ones share a place: 1, 1, 3."""
    found = [1] if ordered else []
    for at, (before, value) in enumerate(pairwise(ordered), 2):
        found.append(found[-1] if value == before else at)
    return found


def day_points(scores: Mapping[int, int | None]) -> dict[int, int]:
    """What each finisher earns for the longer boards: matchpoints, as in duplicate bridge.

    Only the order of the scores counts, so a rich deal is worth no more than a poor one. A tie is
    half a win, and someone who played alone is taken to be average.
    """
    finished = sorted(score for score in scores.values() if score is not None)
    unfinished, rivals = len(scores) - len(finished), len(scores) - 1

    def points(score: int) -> int:
        halves = 2 * unfinished + bisect_left(finished, score) + bisect_right(finished, score) - 1
        return FOR_FINISHING + round(FOR_WINNING * (halves / (2 * rivals) if rivals else 0.5))

    earned = {score: points(score) for score in set(finished)}
    return {user: earned[score] for user, score in scores.items() if score is not None}


def week_of(number: int) -> str:
    return f"week {date_of(number - date_of(number).weekday())}"


def month_of(number: int) -> str:
    return f"month {date_of(number).replace(day=1)}"


def periods_of(number: int) -> tuple[str, ...]:
    """The stored totals that a day counts toward."""
    return (week_of(number), month_of(number), ALL_TIME)


def streaks(finished: Iterable[int]) -> dict[int, int]:
    """For each deal finished, in order, how many days in a row end with it."""
    runs: dict[int, int] = {}
    for number in sorted(finished):
        runs[number] = runs.get(number - 1, 0) + 1
    return runs
