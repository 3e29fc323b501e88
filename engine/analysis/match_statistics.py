"""Sums up a match, with 95% intervals.

Games dealt from the same decks share their luck, so each set of decks is one observation.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import NormalDist

from engine.analysis.simulation import Played

_Z = NormalDist().inv_cdf(0.975)
_STUDENT = (12.706, 4.303, 3.182, 2.776, 2.571)
"""Student's t at 97.5% for 1 to 5 degrees of freedom, where the series for it is too rough."""


@dataclass(frozen=True, slots=True)
class Estimate:
    mean: float
    interval: tuple[float, float] | None
    """None when there was only one set of decks."""


class Ratio:
    """A total over a count, such as points over hands, gathered by set of decks."""

    def __init__(self) -> None:
        self._totals: defaultdict[int, float] = defaultdict(float)
        self._counts: Counter[int] = Counter()

    def add(self, decks: int, total: float, count: int) -> None:
        self._totals[decks] += total
        self._counts[decks] += count

    @property
    def total(self) -> float:
        return sum(self._totals.values())

    def estimate(self) -> Estimate:
        """The mean, with Student's interval."""
        mean, sets = self.total / self._counts.total(), len(self._counts)
        if sets < 2:
            return Estimate(mean, None)
        margin = _student(sets - 1) * sqrt(self._variance(mean))
        return Estimate(mean, (mean - margin, mean + margin))

    def share(self) -> Estimate:
        """The mean of values from 0 to 1, with Wilson's interval, which stays within them."""
        mean, sets = self.total / self._counts.total(), len(self._counts)
        if sets < 2:
            return Estimate(mean, None)
        # The number of independent games that would vary as much. Where no set differed from
        # another there is nothing to judge by, and each counts as one.
        variance = self._variance(mean)
        size, z = (mean * (1 - mean) / variance, _student(sets - 1)) if variance else (sets, _Z)
        pull = z * z / size
        middle = (mean + pull / 2) / (1 + pull)
        margin = sqrt(pull * mean * (1 - mean) + pull * pull / 4) / (1 + pull)
        return Estimate(mean, (max(middle - margin, 0), min(middle + margin, 1)))

    def _variance(self, mean: float) -> float:
        sets = len(self._counts)
        squares = sum((self._totals[d] - mean * count) ** 2 for d, count in self._counts.items())
        return squares * sets / (sets - 1) / self._counts.total() ** 2


class MatchResults:
    """The running results of a match, by contestant.

    A contestant is a name, or a side ("Side 1") where every side has the same name.
    """

    def __init__(self, games: Iterable[Played] = ()) -> None:
        self.wins: defaultdict[str, Ratio] = defaultdict(Ratio)
        """A shared win is split evenly. Nobody wins a game that was given up."""
        self.points: defaultdict[str, Ratio] = defaultdict(Ratio)
        """Per hand and side."""
        self.games = self.ties = self.given_up = self.hands = self.went_out = 0
        for played in games:
            self.add(played)

    def add(self, played: Played) -> None:
        game, names = played.game, played.names
        if len(set(names)) == 1:
            names = tuple(f"Side {side + 1}" for side in range(len(names)))
        winners, hands = game.table.winners, len(game.logs)
        for name in dict.fromkeys(names):
            won = sum(names[side] == name for side in winners)
            self.wins[name].add(played.decks, won / (len(winners) or 1), 1)
        for name, total in zip(names, game.table.totals, strict=True):
            self.points[name].add(played.decks, total, hands)
        self.games += 1
        self.ties += len(winners) > 1
        self.given_up += not winners
        self.hands += hands
        self.went_out += sum(
            table.outcome.went_out is not None for table in game.finished if table.outcome
        )


def percentile(values: Sequence[float], percent: float) -> float:
    """The smallest of `values` that at least `percent` of them do not exceed."""
    return sorted(values)[max(ceil(len(values) * percent / 100), 1) - 1]


def _student(freedom: int) -> float:
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + first / freedom + second / freedom**2 + third / freedom**3
