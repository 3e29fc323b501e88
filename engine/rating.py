"""Tells skill from luck in a finished hand. docs/computer-players.md describes the method."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from engine.costs import costs, turns
from engine.game import Log
from engine.habits import HABIT_WORDS, Habit

__all__ = ["HABIT_WORDS", "JUDGE", "Habit", "Rating", "luck_words", "rate_hand", "rate_seats"]

JUDGE: int = 1
"""Names this way of rating. Raise it with any change that alters a rating."""


@dataclass(frozen=True)
class Rating:
    skill: int | None
    """From 0 to 100. None if the person made no real decision."""
    lost: int
    """The expected margin that their decisions gave up, in points."""
    luck: int
    """The side's margin beyond what everyone's play accounts for, in points."""
    habits: Mapping[Habit, int]
    """The part of `lost` that each habit cost. Some of it may fit none."""


def rate_hand(log: Log, seat: int, own: Collection[int] | None = None) -> Rating:
    """`own` has the indexes in `log.moves` that the person made; None means all of the seat's."""
    found = [c for turn in turns(log, seat, own)[seat] for s in turn for c in costs(s)]
    habits = Counter[Habit]()
    for points, habit in found:
        if habit:
            habits[habit] += points
    lost = sum(c.points for c in found)
    assert log.deal.table.outcome
    scores = [score.total for score in log.deal.table.outcome.scores]
    margin = scores.pop(log.deal.view(seat).side) - sum(scores) // len(scores)
    skill = round(100 * 1000 / (1000 + lost)) if found else None
    return Rating(skill, lost, margin + lost, dict(habits))


def rate_seats(log: Log) -> list[Rating]:
    return [rate_hand(log, seat) for seat in range(log.deal.table.rules.players)]


def luck_words(luck: int) -> str:
    if abs(luck) < 500:
        return "average luck"
    return ("a little " if abs(luck) < 1500 else "very ") + ("lucky" if luck > 0 else "unlucky")
