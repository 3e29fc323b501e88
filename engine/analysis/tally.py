"""Counts one seat's real decisions in a hand, as Skill does."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.analysis.charges import Charge


class Tally(NamedTuple):
    decisions: int
    """The same as `Rating.decisions`. A forced move is none."""
    mistakes: int
    """How many a review could show."""


def tally(found: Sequence[Charge]) -> Tally:
    return Tally(sum(each.weight for each in found), sum(each.cost.points > 0 for each in found))
